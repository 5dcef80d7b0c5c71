title: Electromagnetism
physical: true
seconds: 6
builds_on: [mechanics, algebra]
keywords: [resistor, resistance, resistivity, ohm, Ω, current, voltage, volt, battery, capacit, charge,
  coulomb, electric, magnetic, circuit, emf, induct, solenoid, flux, transformer, wire, coil, kettle,
  potential difference, in series, in parallel]

prompts:
  review: >-
    This is introductory electricity and magnetism. Check series against parallel, prefixes such as
    μ and m, and whether a field falls with the distance or with its square.
  hint: Ask which parts share a current and which share a voltage, or what the units of the result are.

symbols:
  V: {unit: V, means: [voltage, potential, pd, p.d, emf], also: [U, ΔV, ε, emf]}
  ε: {unit: V, means: [emf, voltage], also: [E, emf]}
  V_1: {unit: V, means: [voltage, primary], also: [V_p, Vp]}
  V_2: {unit: V, means: [voltage, secondary], also: [V_s, Vs], after: V_1}
  I: {unit: A, means: [current], also: [i]}
  R: {unit: Ω, means: [resistance], also: [Rp, Rs, Rt, Req]}
  R_1: {unit: Ω, means: [resistance]}
  R_2: {unit: Ω, means: [resistance]}
  R_3: {unit: Ω, means: [resistance]}
  r_i: {unit: Ω, means: [resistance], also: [r]}
  ρ: {unit: Ω m, means: [resistivity]}
  P: {unit: W, means: [power]}
  W: {unit: J, means: [energy, work, heat], also: [E, U, KE, K]}
  Q: {unit: C, means: [charge], also: [q, e]}
  q_1: {unit: C, means: [charge], also: [Q_1, Q, q]}
  q_2: {unit: C, means: [charge], also: [Q_2, q, Q]}
  C: {unit: F, means: [capacitance]}
  C_1: {unit: F, means: [capacitance]}
  C_2: {unit: F, means: [capacitance]}
  E: {unit: V/m, means: [field]}
  B: {unit: T, means: [field, flux density]}
  Φ: {unit: Wb, means: [flux], also: [ΔΦ, φ, Δφ]}
  L: {unit: H, means: [inductance]}
  F: {unit: N, means: [force]}
  r: {unit: m, means: [distance, radius, apart, far], also: [d, R]}
  l: {unit: m, means: [length, long], also: [L]}
  A: {unit: m^2, means: [area]}
  t: {unit: s, means: [time, long], also: [Δt]}
  τ: {unit: s, means: [time constant], also: [T]}
  f: {unit: Hz, means: [frequency]}
  v: {unit: m/s, means: [speed, velocity]}
  m: {unit: kg, means: [mass]}
  N: {means: [turns], also: [n]}
  N_1: {means: [turns, primary], also: [N_p, Np]}
  N_2: {means: [turns, secondary], also: [N_s, Ns], after: N_1}
  θ: {unit: °, means: [angle]}

constants:
  k: {values: [8.988e9 N m^2/C^2]}
  ε_0: {values: [8.854e-12 F/m]}
  μ_0: {values: [1.2566e-6 H/m]}
  e: {values: [1.602e-19 C], when: [electron, proton]}
  m_e: {values: [9.109e-31 kg], when: [electron]}
  m_p: {values: [1.673e-27 kg], when: [proton]}

laws:
  - {name: Ohm's law, formula: V = I R}
  - {name: Charge and current, formula: Q = I t}
  - {name: Electrical power, formula: [P = I V, P = I^2 R, P = V^2/R]}
  - {name: Electrical energy, formula: [W = P t, W = I V t, W = I^2 R t]}
  - {name: Energy of a charge, formula: [W = Q V, Q V = m v^2/2], unless: [capacitor]}
  - {name: Resistors in series, formula: [R = R_1 + R_2, R = R_1 + R_2 + R_3, V = I (R_1 + R_2)], when: [series, internal, divider]}
  - name: Resistors in parallel
    formula: [1/R = 1/R_1 + 1/R_2, 1/R = 1/R_1 + 1/R_2 + 1/R_3]
    when: [parallel]
  - {name: Potential divider, formula: V_2 = V_1 R_2/(R_1 + R_2), when: [series, divider]}
  - {name: Internal resistance, formula: [V = ε - I r_i, ε = I (R + r_i)], when: [internal]}
  - {name: Resistivity, formula: R = ρ l/A}
  - {name: Area of a wire, formula: A = π r^2, when: [radius]}
  - {name: Capacitance, formula: [Q = C V, C = ε_0 A/r]}
  - {name: Energy in a capacitor, formula: [W = C V^2/2, W = Q^2/(2 C)]}
  - {name: Energy in a charged capacitor, formula: W = Q V/2, when: [capacitor]}
  - {name: Capacitors in parallel, formula: C = C_1 + C_2, when: [parallel]}
  - {name: Capacitors in series, formula: 1/C = 1/C_1 + 1/C_2, when: [series]}
  - {name: Time constant, formula: [τ = R C, τ = L/R]}
  - {name: Discharge, formula: [V_2 = V_1 exp(-t/τ), V_2 = V_1 exp(-t/(R C))], when: [discharg]}
  - {name: Coulomb's law, formula: [F = k q_1 q_2/r^2, F = q_1 q_2/(4 π ε_0 r^2)]}
  - {name: Two equal charges, formula: F = k Q^2/r^2, when: [two, equal, identical]}
  - {name: Field of a point charge, formula: [E = k Q/r^2, E = Q/(4 π ε_0 r^2)]}
  - {name: Potential of a point charge, formula: [V = k Q/r, W = k q_1 q_2/r]}
  - {name: Uniform field, formula: [F = Q E, E = V/r]}
  - {name: Force on a moving charge, formula: [F = Q v B, F = Q v B sin(θ), r = m v/(Q B), Q v B = m v^2/r]}
  - {name: Force on a wire, formula: [F = B I l, F = B I l sin(θ)]}
  - {name: Field of a long wire, formula: B = μ_0 I/(2 π r), when: [wire]}
  - {name: Field in a solenoid, formula: B = μ_0 N I/l, when: [solenoid]}
  - {name: Magnetic flux, formula: [Φ = B A, Φ = B A cos(θ)]}
  - {name: Faraday's law, formula: [ε = N Φ/t, ε = -N Φ/t, ε = Φ/t, ε = N B A/t, ε = B l v]}
  - {name: Transformer, formula: V_2/V_1 = N_2/N_1}
  - {name: Energy in an inductor, formula: W = L I^2/2}
  - {name: Resonance, formula: f = 1/(2 π sqrt(L C))}

errors:
  SERIES_FOR_PARALLEL:
    refines: THEOREM_MISAPPLIED
    title: Series and parallel were confused
    feedback: Resistances add in series, and their reciprocals add in parallel. Capacitors go the other way.
    wrong: [R = R_1 + R_2, 1/R = 1/R_1 + 1/R_2, C = C_1 + C_2, 1/C = 1/C_1 + 1/C_2]
  INVERSE_SQUARE_DROPPED:
    refines: THEOREM_MISAPPLIED
    title: The distance was not squared
    feedback: Force and field fall with the square of the distance. Only potential falls with the distance.
    wrong: [F = k q_1 q_2/r, E = k Q/r]
