title: Electromagnetism
physical: true
seconds: 6
builds_on: [mechanics, algebra]
keywords: [resistor, resistance, resistivity, ohm, Ω, current, voltage, volt, battery, capacit, charge,
  coulomb, electric, magnetic, circuit, emf, induct, solenoid, flux, transformer, wire, coil, kettle,
  field, potential difference, in series, in parallel]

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
  D: {unit: m, means: [diameter], also: [d]}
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
  N_two: {values: ["2"], when: [two]}
  N_three: {values: ["3"], when: [three]}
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
  - {name: Equal resistors in parallel, formula: R = R_1/N, when: [parallel]}
  - {name: Equal resistors in series, formula: R = N R_1, when: [series]}
  - {name: Potential divider, formula: V_2 = V_1 R_2/(R_1 + R_2), when: [series, divider]}
  - {name: Internal resistance, formula: [V = ε - I r_i, ε = I (R + r_i)], when: [internal]}
  - {name: Resistivity, formula: R = ρ l/A}
  - {name: Area of a wire, formula: A = π r^2, when: [radius, diameter]}
  - {name: Diameter of a wire, formula: [r = D/2, A = π D^2/4], when: [diameter]}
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
    when: [series, parallel]
    wrong: [R = R_1 + R_2, 1/R = 1/R_1 + 1/R_2, C = C_1 + C_2, 1/C = 1/C_1 + 1/C_2]
  INVERSE_SQUARE_DROPPED:
    refines: THEOREM_MISAPPLIED
    title: The distance was not squared
    feedback: Force and field fall with the square of the distance. Only potential falls with the distance.
    wrong: [F = k q_1 q_2/r, E = k Q/r]

exercises:
  - id: coulomb
    title: Coulomb's law
    concepts: [Coulomb's law, electric force, electric charge]
    difficulty: 2
    bloom: 3
    parameters: p = 2..9; q = 2..9; r = 10..50 step 5
    statement: Charges of <<p>> μC and <<q>> μC are <<r>> cm apart. How large is the force between
      them?
    answer: ~89.88 p q/r^2
    unit: N
    hint: The force is proportional to each charge, and falls with the square of the distance.
      Work in SI units.
    solution: Use $F = kq_1q_2/r^2$ with $k = 8.99 \times 10^9$, charges of $<<p>> \times 10^{-6}$
      C and $<<q>> \times 10^{-6}$ C, and $r = <<0.01 r>>$ m.
    mistakes:
      - answer: ~0.8988 p q/r
        code: POWER_RULE_ERROR
        hint: The distance is squared.
      - answer: ~0.008988 p q/r^2
        code: UNIT_ERROR
        hint: The distance must be in metres.
    simpler:
      statement: What is <<r>> cm in metres?
      answer: 0.01 r
      unit: m

  - id: uniform-field
    title: The field between plates
    concepts: [electric field, potential difference, electric potential]
    difficulty: 1
    bloom: 3
    parameters: v = 20..240 step 20; s = one of 2, 4, 5, 8
    statement: Two parallel plates <<s>> mm apart have <<v>> V across them. How strong is the
      field between them?
    answer: 1000 v/s
    unit: V/m
    hint: A uniform field is the change in potential for each metre.
    solution: The gap is <<0.001 s>> m, and $E = V/d$.
    mistakes:
      - answer: v/s
        code: UNIT_ERROR
        hint: The gap is in millimetres.
    simpler:
      statement: What is <<s>> mm in metres?
      answer: 0.001 s
      unit: m

  - id: ohm
    title: Ohm's law
    concepts: [Ohm's law, resistance, electric current]
    difficulty: 1
    bloom: 3
    codes: [FINAL_CALCULATION_ERROR]
    parameters: r = 3..12; n = 2..6
    statement: A resistor of <<r>> Ω has <<r n>> V across it. What current flows?
    answer: n
    unit: A
    hint: Voltage is current times resistance.
    solution: From $V = IR$, the current is $<<r n>>$ divided by $<<r>>$.
    mistakes:
      - answer: r^2 n
        code: SUBSTITUTION_MAPPING_MISMATCH
        hint: More resistance should mean less current.
    simpler:
      statement: What voltage drives 1 A through <<r>> Ω?
      answer: r
      unit: V

  - id: resistor-network
    title: Resistors in series and parallel
    concepts: [equivalent resistance, parallel circuit, series circuit, resistor]
    difficulty: 2
    bloom: 3
    parameters: a = 2..12; b = 2..12; c = 2..9
    statement: Resistors of <<a>> Ω and <<b>> Ω are in parallel, and the pair is in series with
      <<c>> Ω. What is the total resistance?
    answer: ~a b/(a + b) + c
    unit: Ω
    hint: Replace the parallel pair by one resistor first.
    solution: For the pair, $1/R = 1/<<a>> + 1/<<b>>$, so $R$ is <<~a b/(a + b)>> Ω. Add the
      <<c>> Ω.
    mistakes:
      - answer: a + b + c
        code: THEOREM_MISAPPLIED
        hint: Resistances in parallel do not simply add.
      - answer: ~1/a + 1/b + c
        code: DISTRIBUTION_ERROR
        hint: The sum of the reciprocals is $1/R$. Turn it over.
    simpler:
      statement: What is the resistance of <<a>> Ω and <<b>> Ω in parallel?
      answer: ~a b/(a + b)
      unit: Ω

  - id: capacitor-energy
    title: Energy in a capacitor
    concepts: [capacitor, capacitance]
    difficulty: 2
    bloom: 3
    codes: [UNIT_ERROR]
    parameters: c = 100..900 step 100; v = 10..50 step 5
    statement: How much energy does a capacitor of <<c>> μF store at <<v>> V?
    answer: ~c v^2/2000000
    unit: J
    hint: The voltage rises as the charge goes in, so the charge crosses half the final voltage
      on average.
    solution: Use $E = \frac12 CV^2$ with $C = <<c>> \times 10^{-6}$ F and $V^2 = <<v^2>>$.
    mistakes:
      - answer: ~c v^2/1000000
        code: COEFFICIENT_OMISSION
        hint: The formula has a half in it.
    simpler:
      statement: What charge does <<c>> μF hold at <<v>> V?
      answer: ~c v/1000000
      unit: C

  - id: discharge
    title: Discharging a capacitor
    concepts: [RC circuit, time constant]
    difficulty: 3
    bloom: 3
    codes: [SUBSTITUTION_MAPPING_MISMATCH, UNIT_ERROR]
    parameters: r = 10..50 step 10; c = 100..400 step 100; v = 6..24 step 3; t = 1..4
    statement: A capacitor of <<c>> μF at <<v>> V discharges through <<r>> kΩ. What is its voltage
      after <<t>> s?
    answer: ~v e^(-1000 t/(r c))
    unit: V
    hint: The voltage decays exponentially, with time constant $RC$.
    solution: $RC$ is <<0.001 r c>> s, and $V = V_0\,e^{-t/RC}$.
    mistakes:
      - answer: ~v (1 - e^(-1000 t/(r c)))
        code: THEOREM_MISAPPLIED
        hint: That is the formula for charging.
    simpler:
      statement: What is the time constant of <<r>> kΩ with <<c>> μF?
      answer: 0.001 r c
      unit: s

  - id: force-on-a-wire
    title: The magnetic force on a wire
    concepts: [magnetic force, magnetic field]
    difficulty: 2
    bloom: 3
    parameters: b = 0.2..0.9; n = 2..9; l = 0.2..0.8; a = one of 20, 30, 40, 60, 70
    statement: A wire <<l>> m long carries <<n>> A at <<a>>° to a field of <<b>> T. How large
      is the force on it?
    answer: ~b n l sin(a pi/180)
    unit: N
    hint: Only the part of the field that lies across the wire pushes on it.
    solution: Use $F = BIL\sin\theta$, where $BIL$ is <<b n l>> N and $\theta$ is <<a>>°.
    mistakes:
      - answer: ~b n l cos(a pi/180)
        code: SUBSTITUTION_MAPPING_MISMATCH
        hint: A wire that lies along the field feels no force.
    simpler:
      statement: What would the force be on <<l>> m of wire with <<n>> A, at right angles to
        <<b>> T?
      answer: ~b n l
      unit: N

  - id: induction
    title: Faraday's law
    concepts: [Faraday's law, electromagnetic induction, magnetic flux, induced emf]
    difficulty: 3
    bloom: 3
    parameters: n = 50..400 step 50; a = 20..80 step 10; b = 0.2..0.9; t = one of 0.1, 0.2,
      0.5
    statement: A coil of <<n>> turns and area <<a>> cm² faces a field that rises steadily from
      zero to <<b>> T in <<t>> s. How large is the induced emf?
    answer: ~n a b/(10000 t)
    unit: V
    hint: Each turn gives an emf equal to the rate of change of the flux through it.
    solution: The area is <<0.0001 a>> m², so the flux changes by <<0.0001 a b>> Wb. Divide
      by the time, and multiply by the turns.
    mistakes:
      - answer: ~a b/(10000 t)
        code: COEFFICIENT_OMISSION
        hint: Every turn of the coil contributes.
      - answer: ~n a b/(100 t)
        code: UNIT_ERROR
        hint: A square metre holds 10,000 square centimetres.
    simpler:
      statement: What is <<a>> cm² in square metres?
      answer: 0.0001 a
      unit: m^2

  - id: inverse-square
    title: How the field falls with distance
    concepts: [electric field, point charge, inverse square law]
    difficulty: 1
    bloom: 2
    parameters: k = 2..6; n = 2..9
    statement: The field at some distance from a point charge is <<n k^2>> N/C. What is it <<k>>
      times as far away?
    answer: n
    unit: N/C
    hint: The same field lines spread over a larger sphere.
    solution: The field falls with the square of the distance, so divide by $<<k^2>>$.
    mistakes:
      - answer: n k
        code: POWER_RULE_ERROR
        hint: The field falls with the square of the distance.
    simpler:
      statement: By what factor does a sphere's area grow when its radius is multiplied by <<k>>?
      answer: k^2
