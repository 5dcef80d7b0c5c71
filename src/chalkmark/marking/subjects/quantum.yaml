title: Quantum mechanics
physical: true
seconds: 8
builds_on: [mechanics, algebra]
keywords: [photon, photoelectr, work function, broglie, quantum, wavefunction, wave function, normalis,
  normaliz, psi, ψ, hydrogen, bohr, uncertainty, infinite well, square well, in a box, planck,
  ground state, energy level, transition, compton, threshold, half-life, expectation, electron, eV]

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

exercises:
  - id: photon-energy
    title: The energy of a photon
    concepts: [photon, photon energy, Planck's constant]
    difficulty: 1
    bloom: 3
    codes: [UNIT_ERROR]
    parameters: l = 200..700 step 20
    statement: What is the energy of a photon of wavelength <<l>> nm? Give it in eV.
    answer: ~1239.8/l
    unit: eV
    hint: A photon's energy is Planck's constant times its frequency.
    solution: $E = hc/\lambda$, and $hc$ is 1240 eV nm. Divide that by <<l>> nm.
    simpler:
      statement: What is the frequency of light of wavelength <<l>> nm?
      answer: ~2.998e17/l
      unit: Hz

  - id: photoelectric
    title: The photoelectric effect
    concepts: [photoelectric effect, work function]
    difficulty: 2
    bloom: 3
    parameters: l = 180..300 step 10; w = 2.0..3.2
    statement: Light of wavelength <<l>> nm falls on a metal whose work function is <<w>> eV.
      What is the greatest kinetic energy of the electrons that leave?
    answer: ~1239.8/l - w
    unit: eV
    hint: One photon gives all its energy to one electron, which pays to get out.
    solution: A photon brings <<~1239.8/l>> eV, and <<w>> eV of that is spent in leaving.
    mistakes:
      - answer: ~1239.8/l + w
        code: SIGN_ARITHMETIC_ERROR
        hint: The work function is a cost.
    simpler:
      statement: What is the energy of a photon of wavelength <<l>> nm, in eV?
      answer: ~1239.8/l
      unit: eV

  - id: de-broglie
    title: The de Broglie wavelength
    concepts: [de Broglie wavelength, matter wave, wave-particle duality]
    difficulty: 2
    bloom: 3
    codes: [UNIT_ERROR]
    parameters: v = 1.0..9.0 step 0.5
    statement: What is the wavelength of an electron moving at $<<v>> \times 10^6$ m/s?
    answer: ~0.7274/v
    unit: nm
    hint: The wavelength is Planck's constant divided by the momentum.
    solution: The momentum is $<<~9.109e-25 v>>$ kg m/s, and $\lambda = h/p$ with $h = 6.63
      \times 10^{-34}$ J s.
    simpler:
      statement: What is the momentum of an electron at $<<v>> \times 10^6$ m/s?
      answer: ~9.109e-25 v
      unit: kg m/s

  - id: hydrogen-line
    title: The hydrogen spectrum
    concepts: [Bohr model, energy level, hydrogen atom]
    difficulty: 2
    bloom: 3
    codes: [SIGN_ARITHMETIC_ERROR]
    parameters: m = 1..3; n = 2..6; where n > m
    statement: An electron in hydrogen falls from level $n = <<n>>$ to level $n = <<m>>$. What
      is the energy of the photon?
    answer: ~13.606(1/m^2 - 1/n^2)
    unit: eV
    hint: The photon carries the difference between the two levels.
    solution: The levels are at $-13.6/n^2$ eV, that is <<~-13.606/n^2>> eV and <<~-13.606/m^2>>
      eV.
    mistakes:
      - answer: ~13.606(1/m - 1/n)
        code: POWER_RULE_ERROR
        hint: The energy of a level depends on the square of its number.
    simpler:
      statement: What is the energy of level $n = <<n>>$ in hydrogen?
      answer: ~-13.606/n^2
      unit: eV

  - id: square-well
    title: A particle in a box
    concepts: [particle in a box, infinite square well]
    difficulty: 1
    bloom: 2
    parameters: n = 2..6; k = 2..9
    statement: The lowest level of a particle in an infinite square well is at <<k>> eV. What
      is the energy of level $n = <<n>>$?
    answer: k n^2
    unit: eV
    hint: Level $n$ fits $n$ half-waves into the well, and energy goes as the square of momentum.
    solution: The levels go as $n^2$, so multiply <<k>> eV by $<<n^2>>$.
    mistakes:
      - answer: k n
        code: POWER_RULE_ERROR
        hint: The levels are not evenly spaced.
    simpler:
      statement: By what factor does kinetic energy grow when momentum doubles?
      answer: '4'

  - id: uncertainty
    title: The uncertainty principle
    concepts: [uncertainty principle, Heisenberg uncertainty principle]
    difficulty: 2
    bloom: 3
    codes: [UNIT_ERROR]
    parameters: s = 0.1..0.9
    statement: The position of an electron has a standard deviation of <<s>> nm. What is the
      least that the standard deviation of its momentum can be?
    answer: ~5.273e-26/s
    unit: kg m/s
    hint: The product of the two standard deviations cannot be less than $\hbar/2$.
    solution: $\Delta p = \hbar/(2\Delta x)$, with $\hbar = 1.055 \times 10^{-34}$ J s and $\Delta
      x = <<s>> \times 10^{-9}$ m.
    mistakes:
      - answer: ~1.0546e-25/s
        code: COEFFICIENT_OMISSION
        hint: The bound is half of $\hbar$.
    simpler:
      statement: What is <<s>> nm in metres?
      answer: ~s/10^9
      unit: m

  - id: born-rule
    title: Probabilities from amplitudes
    concepts: [superposition, Born rule, probability amplitude, quantum state]
    difficulty: 2
    bloom: 3
    parameters: a = 1..5; b = 1..6; where a ≠ b
    statement: A state is proportional to $<<a>>\,|0\rangle + <<b>>i\,|1\rangle$. What is the
      probability of finding it in $|1\rangle$?
    answer: b^2/(a^2 + b^2)
    hint: Probabilities go as the squared sizes of the amplitudes, and must add up to one.
    solution: The squared sizes are $<<a^2>>$ and $<<b^2>>$. Divide the second by their sum.
    mistakes:
      - answer: b/(a + b)
        code: POWER_RULE_ERROR
        hint: Square the size of each amplitude first.
    simpler:
      statement: What is the squared size of $<<b>>i$?
      answer: b^2

  - id: normalisation
    title: Normalising a wave function
    concepts: [wave function, normalization, normalisation]
    difficulty: 3
    bloom: 4
    codes: [BOUNDS_ERROR]
    parameters: l = 2..9
    statement: A wave function is $\psi(x) = Ax$ for $0 \le x \le <<l>>$, and zero elsewhere.
      Find the positive constant $A$.
    answer: sqrt(3/l^3)
    hint: The particle is certain to be somewhere.
    solution: We need $\int_0^{<<l>>} A^2x^2\,dx = 1$, that is $<<l^3/3>>A^2 = 1$.
    mistakes:
      - answer: 2/l^2
        code: THEOREM_MISAPPLIED
        hint: It is the square of the wave function that integrates to one.
    simpler:
      statement: Evaluate $\int_0^{<<l>>} x^2\,dx$.
      answer: l^3/3

  - id: expectation
    title: Expectation values
    concepts: [expectation value]
    difficulty: 3
    bloom: 3
    codes: [FINAL_CALCULATION_ERROR]
    parameters: a = 1..3; b = 1..4; p = 1..4; q = 5..12; where a ≠ b
    statement: A state is proportional to $<<a>>\,\psi_1 + <<b>>\,\psi_2$, where these are normalised
      states of energy <<p>> eV and <<q>> eV. What is its mean energy?
    answer: ~(a^2 p + b^2 q)/(a^2 + b^2)
    unit: eV
    hint: Weight each energy by the probability of measuring it.
    solution: The probabilities are $<<a^2/(a^2 + b^2)>>$ and $<<b^2/(a^2 + b^2)>>$. Multiply
      each by its energy, and add.
    mistakes:
      - answer: ~(a p + b q)/(a + b)
        code: POWER_RULE_ERROR
        hint: The weights are the squares of the amplitudes.
    simpler:
      statement: With amplitudes in the ratio <<a>> to <<b>>, what is the probability of the
        first state?
      answer: a^2/(a^2 + b^2)
