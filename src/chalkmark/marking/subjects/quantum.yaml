title: Quantum mechanics
physical: true
seconds: 8
builds_on: [mechanics, algebra]
keywords: [photon, photoelectr, work function, broglie, quantum, wavefunction, wave function, normalis,
  normaliz, psi, ψ, hydrogen, bohr, uncertainty, infinite well, square well, in a box, planck,
  ground state, energy level, transition, compton, threshold, half-life, expectation]

prompts:
  review: >-
    This is introductory quantum physics. Check electronvolts against joules, h against ħ, and that a
    probability comes from the square of the wave function.
  hint: Ask what unit each energy is in, and whether the size of the result suits an atom.

symbols:
  E: {unit: J, means: [energy], also: [ΔE, E_n]}
  E_1: {unit: J, means: [energy, ground]}
  E_2: {unit: J, means: [energy]}
  K: {unit: J, means: [kinetic energy, energy], also: [KE, E_k, Ek, KEmax, Kmax]}
  φ: {unit: J, means: [work function], also: [W, Φ, W_0]}
  f: {unit: Hz, means: [frequency], also: [ν]}
  ω: {unit: rad/s, means: [frequency]}
  λ: {unit: m, means: [wavelength], also: [Δλ]}
  L: {unit: m, means: [width, wide, length], also: [a]}
  Δx: {unit: m, means: [position, uncertainty]}
  p: {unit: kg m/s, means: [momentum]}
  Δp: {unit: kg m/s, means: [momentum, uncertainty]}
  m: {unit: kg, means: [mass]}
  v: {unit: m/s, means: [speed, velocity], also: [Δv]}
  V: {unit: V, means: [potential, voltage]}
  P: {unit: W, means: [power]}
  t: {unit: s, means: [time, lifetime, long], also: [Δt]}
  n: {means: [level, state]}
  n_1: {means: [level], also: [n_f]}
  n_2: {means: [level], also: [n_i]}
  θ: {unit: °, means: [angle]}

constants:
  h: {values: [6.626e-34 J s]}
  ħ: {values: [1.0546e-34 J s]}
  c: {values: [2.998e8 m/s]}
  e: {values: [1.602e-19 C]}
  R: {values: [1.097e7 m^-1]}
  E_H: {values: [13.6 eV]}
  m_e: {values: [9.109e-31 kg], when: [electron, compton]}
  m_p: {values: [1.673e-27 kg], when: [proton, neutron]}
  n_ground: {values: ["1"], when: [ground]}

laws:
  - {name: Energy of a photon, formula: [E = h f, E = h c/λ, E = ħ ω]}
  - {name: Momentum of a photon, formula: E = p c, when: [photon]}
  - {name: Wave equation, formula: c = f λ}
  - {name: Photoelectric effect, formula: [K = E - φ, K = h f - φ, K = h c/λ - φ]}
  - {name: Threshold, formula: [φ = h f, φ = h c/λ], when: [threshold, longest, minimum, cut]}
  - {name: Accelerating or stopping potential, formula: K = e V}
  - {name: De Broglie wavelength, formula: [λ = h/p, λ = h/(m v), λ = h/sqrt(2 m K), λ = h/sqrt(2 m e V)]}
  - {name: Momentum and kinetic energy, formula: [p = m v, K = p^2/(2 m), K = m v^2/2]}
  - {name: Levels of hydrogen, formula: [E = -E_H/n^2, E = E_H (1/n_1^2 - 1/n_2^2)], when: [hydrogen, bohr]}
  - {name: Rydberg formula, formula: 1/λ = R (1/n_1^2 - 1/n_2^2), when: [hydrogen, rydberg, balmer, lyman]}
  - {name: Transition, formula: E = E_2 - E_1, when: [transition, from, drop, fall, jump, between]}
  - name: Infinite well
    formula: [E = n^2 h^2/(8 m L^2), E = n^2 π^2 ħ^2/(2 m L^2), E = n^2 E_1]
    when: [well, box]
  - {name: Ground state of a well, formula: E = h^2/(8 m L^2), when: [ground, lowest]}
  - {name: Harmonic oscillator, formula: E = (n + 1/2) ħ ω, when: [oscillator]}
  - {name: Uncertainty principle, formula: [Δx Δp = ħ/2, Δx Δp = h/(4 π), E t = ħ/2], when: [uncertain, confined]}
  - {name: Compton shift, formula: λ = h (1 - cos(θ))/(m c), when: [compton, scatter]}

errors:
  WORK_FUNCTION_ADDED:
    refines: SIGN_ARITHMETIC_ERROR
    title: The work function was added
    feedback: The electron spends the work function to escape, so it leaves with less than the photon brought.
    wrong: [K = E + φ, K = h f + φ, K = h c/λ + φ]
  WAVELENGTH_FOR_FREQUENCY:
    refines: THEOREM_MISAPPLIED
    title: Wavelength was used as if it were frequency
    feedback: A longer wavelength means less energy and less momentum, so it goes underneath.
    wrong: [E = h λ, E = h λ/c, λ = p/h, λ = m v/h]
