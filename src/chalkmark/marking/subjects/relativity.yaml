title: Relativity
physical: true
seconds: 6
builds_on: [algebra]
keywords: [lorentz, relativi, proper, rest energy, rest mass, rest length, total energy, dilat,
  contract, spaceship, spacecraft, muon, speed of light, frame, observer, GeV, MeV, clock, rocket, converted, annihilat]

prompts:
  review: >-
    This is special relativity. Check which frame measures the proper time or length, that γ is at
    least 1, and that no speed comes out above c.
  hint: Ask who is at rest relative to the clock or the rod, and whether the result should be larger or smaller.

symbols:
  γ: {means: [lorentz factor, factor, gamma]}
  β: {means: [speed, fraction], also: [b]}
  v: {unit: m/s, means: [speed, velocity, fast]}
  u: {unit: m/s, means: [speed, velocity]}
  w: {unit: m/s, means: [speed, velocity, fast], also: [u, V]}
  t_0: {unit: s, means: [proper, on board, aboard, ship, own, lifetime, time, long], also: [τ, Δt_0, Δτ, t_p]}
  t: {unit: s, means: [lab, earth, dilated, time, lifetime, long], also: [Δt, T]}
  L_0: {unit: m, means: [proper, rest, length], also: [l_0, L_p]}
  L: {unit: m, means: [contracted, length, long], also: [l], after: L_0}
  d: {unit: m, means: [distance, far], also: [x, s]}
  m: {unit: kg, means: [mass], also: [m_0, Δm]}
  E: {unit: J, means: [total energy, energy]}
  E_0: {unit: J, means: [rest energy, energy], also: [E, ΔE]}
  K: {unit: J, means: [kinetic energy], also: [KE, E_k, Ek, T]}
  p: {unit: kg m/s, means: [momentum]}
  pc: {unit: J, means: [pc, momentum]}
  f_0: {unit: Hz, means: [frequency], also: [f_s]}
  f: {unit: Hz, means: [frequency], after: f_0}

constants:
  c: {values: [2.998e8 m/s]}
  m_e: {values: [9.109e-31 kg], when: [electron]}
  m_p: {values: [1.673e-27 kg], when: [proton]}
  E_e: {values: [0.511 MeV], when: [electron]}
  E_p: {values: [938.3 MeV], when: [proton]}

laws:
  - {name: Lorentz factor, formula: [γ = 1/sqrt(1 - v^2/c^2), γ = 1/sqrt(1 - β^2), β = v/c]}
  - {name: Time dilation, formula: [t = γ t_0, t = t_0/sqrt(1 - v^2/c^2)]}
  - {name: Length contraction, formula: [L = L_0/γ, L = L_0 sqrt(1 - v^2/c^2)]}
  - {name: Distance travelled, formula: d = v t}
  - {name: Rest energy, formula: E_0 = m c^2}
  - {name: Total energy, formula: [E = γ m c^2, E = γ E_0, E = K + E_0]}
  - {name: Kinetic energy, formula: [K = (γ - 1) m c^2, K = (γ - 1) E_0]}
  - {name: Momentum, formula: p = γ m v}
  - {name: Energy and momentum, formula: [E^2 = (p c)^2 + (m c^2)^2, E^2 = pc^2 + E_0^2, E^2 = pc^2 + (m c^2)^2]}
  - {name: Adding velocities, formula: w = (u + v)/(1 + u v/c^2)}
  - {name: Relative velocity, formula: w = (u - v)/(1 - u v/c^2), when: [same direction, chas, overtak, backward]}
  - {name: Doppler shift on approach, formula: f = f_0 sqrt((c + v)/(c - v)), when: [approach, toward]}
  - {name: Doppler shift on receding, formula: f = f_0 sqrt((c - v)/(c + v)), when: [reced, away]}

orders:
  - {lesser: L, greater: L_0, code: THEOREM_MISAPPLIED}
  - {lesser: t_0, greater: t, code: THEOREM_MISAPPLIED}

errors:
  LORENTZ_SIGN:
    refines: SIGN_ARITHMETIC_ERROR
    title: The sign inside the Lorentz factor is wrong
    feedback: The square of v/c is taken away from 1, so that γ is never less than 1.
    wrong: [γ = 1/sqrt(1 + v^2/c^2)]
  PROPER_QUANTITY_SWAPPED:
    refines: THEOREM_MISAPPLIED
    title: The proper and the measured quantity were swapped
    feedback: Proper time is the shortest that anyone measures, and proper length the longest.
    wrong: [t = t_0/γ, L = γ L_0, γ = sqrt(1 - v^2/c^2)]
  NEWTONIAN_LAW:
    refines: THEOREM_MISAPPLIED
    title: A low-speed law was used near the speed of light
    feedback: At these speeds velocities do not simply add, and energy and momentum need γ.
    wrong: [w = u + v, K = m v^2/2, p = m v]

exercises:
  - id: lorentz-factor
    title: The Lorentz factor
    concepts: [Lorentz factor, special relativity]
    difficulty: 1
    bloom: 3
    codes: [FINAL_CALCULATION_ERROR]
    parameters: b = 0.50..0.95 step 0.05
    statement: What is the Lorentz factor at a speed of $<<b>>c$?
    answer: ~1/sqrt(1 - b^2)
    hint: It depends only on the square of the speed as a fraction of $c$.
    solution: $\gamma = 1/\sqrt{1 - v^2/c^2}$, and here $1 - v^2/c^2 = <<1 - b^2>>$.
    mistakes:
      - answer: ~1/sqrt(1 - b)
        code: POWER_RULE_ERROR
        hint: The fraction of $c$ is squared.
    simpler:
      statement: What is $1 - <<b>>^2$?
      answer: 1 - b^2

  - id: time-dilation
    title: Time dilation
    concepts: [time dilation, proper time]
    difficulty: 2
    bloom: 3
    parameters: b = 0.50..0.95 step 0.05; t = 2..20
    statement: A clock on a ship moving at $<<b>>c$ ticks off <<t>> s. How long does that take
      for an observer on Earth?
    answer: ~t/sqrt(1 - b^2)
    unit: s
    hint: The ship's clock measures the proper time, which is the shortest.
    solution: The Lorentz factor is <<~1/sqrt(1 - b^2)>>. Multiply the proper time by it.
    mistakes:
      - answer: ~t sqrt(1 - b^2)
        code: SUBSTITUTION_MAPPING_MISMATCH
        hint: Which observer measures the proper time?
    simpler:
      statement: What is the Lorentz factor at $<<b>>c$?
      answer: ~1/sqrt(1 - b^2)

  - id: length-contraction
    title: Length contraction
    concepts: [length contraction, proper length]
    difficulty: 2
    bloom: 3
    parameters: b = 0.50..0.95 step 0.05; l = 20..200 step 10
    statement: A ship is <<l>> m long at rest. How long is it for an observer whom it passes
      at $<<b>>c$?
    answer: ~l sqrt(1 - b^2)
    unit: m
    hint: An object is longest in its own rest frame.
    solution: The Lorentz factor is <<~1/sqrt(1 - b^2)>>. Divide the proper length by it.
    mistakes:
      - answer: ~l/sqrt(1 - b^2)
        code: SUBSTITUTION_MAPPING_MISMATCH
        hint: A moving object is measured to be shorter.
    simpler:
      statement: What is the Lorentz factor at $<<b>>c$?
      answer: ~1/sqrt(1 - b^2)

  - id: velocity-addition
    title: Adding velocities
    concepts: [velocity addition, relativistic velocity addition]
    difficulty: 2
    bloom: 3
    parameters: u = 0.4..0.8; w = 0.3..0.7
    statement: A ship leaving Earth at $<<u>>c$ fires a probe forwards at $<<w>>c$ relative
      to itself. At what fraction of $c$ does the probe leave Earth?
    answer: ~(u + w)/(1 + u w)
    hint: 'Speeds do not simply add: the result must stay below $c$.'
    solution: Divide the plain sum, $<<u + w>>$, by $1 + uv/c^2 = <<1 + u w>>$.
    mistakes:
      - answer: u + w
        code: THEOREM_MISAPPLIED
        hint: Plain addition holds only at speeds far below that of light.
    simpler:
      statement: What is $1 + <<u>> \times <<w>>$?
      answer: 1 + u w

  - id: rest-energy
    title: Mass and energy
    concepts: [rest energy, mass-energy equivalence, rest mass]
    difficulty: 1
    bloom: 3
    parameters: m = 2..40
    statement: What is the rest energy of a mass of <<m>> g?
    answer: ~8.988e13 m
    unit: J
    hint: Use $E = mc^2$, in SI units.
    solution: The mass is <<0.001 m>> kg, and $c^2 = 8.99 \times 10^{16}$ m²/s².
    mistakes:
      - answer: ~8.988e16 m
        code: UNIT_ERROR
        hint: Joules need the mass in kilograms.
    simpler:
      statement: What is <<m>> g in kilograms?
      answer: 0.001 m
      unit: kg

  - id: kinetic-energy
    title: Relativistic kinetic energy
    concepts: [relativistic kinetic energy, relativistic energy]
    difficulty: 3
    bloom: 3
    parameters: b = 0.60..0.95 step 0.05
    statement: A proton, whose rest energy is 938 MeV, moves at $<<b>>c$. What is its kinetic
      energy?
    answer: ~938(1/sqrt(1 - b^2) - 1)
    unit: MeV
    hint: The kinetic energy is the total energy less the rest energy.
    solution: The Lorentz factor is <<~~1/sqrt(1 - b^2)>>, and the kinetic energy is $(\gamma
      - 1)mc^2$.
    mistakes:
      - answer: ~469 b^2
        code: THEOREM_MISAPPLIED
        hint: $\frac12 mv^2$ holds only at speeds far below that of light.
      - answer: ~938/sqrt(1 - b^2)
        code: SUBSTITUTION_MAPPING_MISMATCH
        hint: That is the total energy.
    simpler:
      statement: What is the Lorentz factor at $<<b>>c$?
      answer: ~1/sqrt(1 - b^2)

  - id: energy-momentum
    title: Energy and momentum
    concepts: [relativistic momentum, energy-momentum relation, invariant mass]
    difficulty: 2
    bloom: 3
    parameters: m = 100..900 step 100; p = 200..1200 step 100
    statement: A particle has a rest energy of <<m>> MeV and a momentum of <<p>> MeV/$c$. What
      is its total energy?
    answer: ~sqrt(m^2 + p^2)
    unit: MeV
    hint: Rest energy and $pc$ combine like the sides of a right triangle.
    solution: $E^2 = (pc)^2 + (mc^2)^2$, which is $<<p^2>> + <<m^2>>$ in MeV².
    mistakes:
      - answer: m + p
        code: DISTRIBUTION_ERROR
        hint: It is the squares that add.
    simpler:
      statement: What is the total energy of a particle at rest whose rest energy is <<m>> MeV?
      answer: m
      unit: MeV

  - id: interval
    title: The spacetime interval
    concepts: [spacetime interval, Lorentz transformation, invariant interval]
    difficulty: 3
    bloom: 4
    codes: [SIGN_ARITHMETIC_ERROR]
    parameters: t = 6..15; s = 2..12; where s < t
    statement: Two events are <<t>> s and <<s>> light-seconds apart. How much time passes between
      them on a clock that moves steadily from one to the other?
    answer: ~sqrt(t^2 - s^2)
    unit: s
    hint: All observers agree on the interval, and for that clock the events happen in one place.
    solution: The squared interval is $<<t^2>> - <<s^2>>$, and for that clock all of it is time.
    mistakes:
      - answer: ~sqrt(t^2 + s^2)
        code: SIGN_ARITHMETIC_ERROR
        hint: Space and time enter the interval with opposite signs.
    simpler:
      statement: At what fraction of $c$ does a clock cover <<s>> light-seconds in <<t>> s?
      answer: s/t

  - id: doppler
    title: The relativistic Doppler effect
    concepts: [relativistic Doppler effect, redshift, Doppler effect]
    difficulty: 3
    bloom: 3
    parameters: b = 0.2..0.7; l = 400..650 step 25
    statement: A galaxy moving away at $<<b>>c$ gives out light of wavelength <<l>> nm. What
      wavelength do we receive?
    answer: ~l sqrt((1 + b)/(1 - b))
    unit: nm
    hint: Each crest starts from further away, and the source's clock runs slow as well.
    solution: The wavelength is stretched by $\sqrt{<<1 + b>>/<<1 - b>>}$, which is <<~sqrt((1
      + b)/(1 - b))>>.
    mistakes:
      - answer: ~l sqrt((1 - b)/(1 + b))
        code: SIGN_ARITHMETIC_ERROR
        hint: Light from a source that moves away is stretched.
    simpler:
      statement: What is $<<1 + b>>$ divided by $<<1 - b>>$?
      answer: ~(1 + b)/(1 - b)
