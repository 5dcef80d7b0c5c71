title: Thermodynamics
physical: true
seconds: 6
builds_on: [algebra]
keywords: [gas, heat, temperature, thermal, isotherm, adiabatic, isobaric, entropy, engine, carnot,
  internal energy, kelvin, °C, mole, mol, melt, boil, latent, reservoir, refrigerator, efficiency, kPa,
  atm, ice]

prompts:
  review: >-
    This is introductory thermodynamics. Check that temperatures in ratios and gas laws are in
    kelvin, which quantity is held fixed, and the sign convention for work.
  hint: Ask where the energy comes from and where it goes, and what stays constant.

symbols:
  P: {unit: Pa, means: [pressure], also: [p]}
  P_1: {unit: Pa, means: [pressure], also: [p_1, P_i]}
  P_2: {unit: Pa, means: [pressure], also: [p_2, P_f], after: P_1}
  V: {unit: m^3, means: [volume], also: [ΔV]}
  V_1: {unit: m^3, means: [volume], also: [V_i]}
  V_2: {unit: m^3, means: [volume], also: [V_f], after: V_1}
  T: {unit: K, means: [temperature]}
  T_1: {unit: K, means: [temperature], also: [T_i]}
  T_2: {unit: K, means: [temperature], also: [T_f], after: T_1}
  T_h: {unit: K, means: [hot, temperature], also: [Th, T_H]}
  T_c: {unit: K, means: [cold, temperature], also: [Tc, T_C]}
  ΔT: {unit: K, means: [rise, change, temperature], also: [dT, Δθ], difference: true}
  n: {unit: mol, means: [moles, amount]}
  N: {means: [molecules, particles]}
  m: {unit: kg, means: [mass]}
  m_1: {unit: kg, means: [mass]}
  m_2: {unit: kg, means: [mass], after: m_1}
  M: {unit: kg/mol, means: [molar mass]}
  c: {unit: J/(kg K), means: [specific heat, capacity]}
  L: {unit: J/kg, means: [latent]}
  Q: {unit: J, means: [heat, energy]}
  Q_1: {unit: J, means: [heat, energy]}
  Q_2: {unit: J, means: [heat, energy]}
  Q_h: {unit: J, means: [heat, takes in, absorbs, input], also: [Qh, Q_H, Q_in, Qin]}
  Q_c: {unit: J, means: [heat, rejects, exhaust], also: [Qc, Q_C, Q_out, Qout]}
  W: {unit: J, means: [work]}
  ΔU: {unit: J, means: [internal energy], also: [U, dU]}
  K: {unit: J, means: [kinetic energy], also: [KE, E]}
  ΔS: {unit: J/K, means: [entropy], also: [S, dS]}
  η: {means: [efficiency], also: [e, eff, ε]}
  COP: {means: [performance], also: [K]}
  γ: {means: [ratio]}
  v: {unit: m/s, means: [speed]}
  H: {unit: W, means: [power, rate], also: [P]}
  t: {unit: s, means: [time, long]}
  l: {unit: m, means: [length, thick, long], also: [L, L_0, d]}
  Δl: {unit: m, means: [expan, length, longer], also: [ΔL]}
  A: {unit: m^2, means: [area]}
  α: {unit: K^-1, means: [coefficient]}
  κ: {unit: W/(m K), means: [conductivity], also: [k]}

constants:
  R: {values: [8.314 J/(mol K)]}
  k: {values: [1.381e-23 J/K]}
  σ: {values: [5.670e-8 W/(m^2 K^4)]}
  n_one: {values: [1 mol], when: [one mole, a mole]}
  n_two: {values: [2 mol], when: [two moles]}
  c_water: {values: [4186 J/(kg K)], when: [water]}
  L_fusion: {values: [334000 J/kg], when: [ice]}
  L_steam: {values: [2260000 J/kg], when: [steam, boil, vapor, vapour]}

laws:
  - {name: Ideal gas law, formula: [P V = n R T, P V = N k T]}
  - {name: Combined gas law, formula: P_1 V_1/T_1 = P_2 V_2/T_2}
  - {name: Boyle's law, formula: P_1 V_1 = P_2 V_2, unless: [adiabatic]}
  - {name: Charles's law, formula: V_1/T_1 = V_2/T_2, unless: [adiabatic]}
  - {name: Pressure law, formula: P_1/T_1 = P_2/T_2, unless: [adiabatic]}
  - {name: Adiabatic change, formula: [P_1 V_1^γ = P_2 V_2^γ, T_1 V_1^(γ - 1) = T_2 V_2^(γ - 1)], when: [adiabatic]}
  - {name: Change in temperature, formula: [ΔT = T_2 - T_1, ΔT = T_1 - T_2]}
  - {name: Change in volume, formula: V = V_2 - V_1}
  - {name: Specific heat, formula: [Q = m c ΔT, Q = m c (T_2 - T_1), Q = m c (T_1 - T_2)]}
  - {name: Latent heat, formula: Q = m L}
  - {name: Heat in two stages, formula: Q = Q_1 + Q_2, when: [melt, boil, steam, ice, total]}
  - {name: Mixing, formula: m_1 (T_1 - T) = m_2 (T - T_2), when: [mix, added, poured]}
  - {name: Heating at a steady rate, formula: Q = H t}
  - {name: First law with work done by the gas, formula: ΔU = Q - W}
  - {name: First law with work done on the gas, formula: ΔU = Q + W, when: [done on, compress]}
  - {name: Work at constant pressure, formula: [W = P V, W = P (V_2 - V_1)], unless: [isotherm, adiabatic]}
  - {name: Isothermal work, formula: [W = n R T ln(V_2/V_1), ΔS = n R ln(V_2/V_1)], when: [isotherm, constant temperature]}
  - {name: Internal energy of a monatomic gas, formula: [ΔU = 3 n R ΔT/2, ΔU = 3 n R T/2], when: [monatomic, helium, argon, neon]}
  - {name: Kinetic theory, formula: [K = 3 k T/2, v^2 = 3 R T/M, v^2 = 3 k T/m]}
  - {name: Heat engine, formula: [W = Q_h - Q_c, η = W/Q_h, η = 1 - Q_c/Q_h], when: [engine, efficien, cycle, refrigerator, pump]}
  - {name: Carnot efficiency, formula: η = 1 - T_c/T_h}
  - {name: Refrigerator, formula: [COP = Q_c/W, COP = T_c/(T_h - T_c)], when: [refrigerator, freezer]}
  - {name: Entropy, formula: [ΔS = Q/T, ΔS = m L/T, ΔS = m c ln(T_2/T_1)]}
  - {name: Thermal expansion, formula: Δl = α l ΔT}
  - {name: Conduction, formula: H = κ A ΔT/l}
  - {name: Radiation, formula: H = σ A T^4}

orders:
  - {lesser: T_c, greater: T_h}
  - {lesser: Q_c, greater: Q_h}

errors:
  WORK_ADDED:
    refines: SIGN_ARITHMETIC_ERROR
    title: The work done by the gas was added
    feedback: A gas that does work gives energy up, so take that work away from the heat.
    when: [does]
    wrong: [ΔU = Q + W]
  CARNOT_INVERTED:
    refines: THEOREM_MISAPPLIED
    title: The efficiency is not built from the right ratio
    feedback: An efficiency lies between 0 and 1. It is 1 minus the cold temperature over the hot.
    wrong: [η = 1 - T_h/T_c, η = T_c/T_h, η = Q_c/Q_h, η = W/Q_c]
  BOYLE_FOR_ADIABATIC:
    refines: THEOREM_MISAPPLIED
    title: Boyle's law was used where the temperature changes
    feedback: In an adiabatic change the gas warms or cools, so it is PV^γ that stays constant.
    wrong: [P_1 V_1 = P_2 V_2]

exercises:
  - id: specific-heat
    title: Specific heat
    concepts: [specific heat, specific heat capacity, heat capacity]
    difficulty: 1
    bloom: 3
    codes: [UNIT_ERROR]
    parameters: m = 0.5..4.0 step 0.5; p = 10..25; q = 40..90 step 5
    statement: How much heat warms <<m>> kg of water from <<p>> °C to <<q>> °C? Its specific
      heat is 4186 J/(kg K).
    answer: ~4.186 m (q - p)
    unit: kJ
    hint: The heat is proportional to the mass and to the rise in temperature.
    solution: The rise is <<q - p>> K, and $Q = mc\,\Delta T$.
    mistakes:
      - answer: ~4.186 m q
        code: SUBSTITUTION_MAPPING_MISMATCH
        hint: Use the change in temperature, not the final one.
    simpler:
      statement: By how many kelvins does it warm from <<p>> °C to <<q>> °C?
      answer: q - p
      unit: K

  - id: mixing
    title: Calorimetry
    concepts: [calorimetry, thermal equilibrium]
    difficulty: 2
    bloom: 3
    codes: [DISTRIBUTION_ERROR]
    parameters: m = 1..4; n = 1..5; p = 10..25; q = 60..90 step 5; where m ≠ n
    statement: In an insulated tub, <<m>> kg of water at <<q>> °C is mixed with <<n>> kg at
      <<p>> °C. What is the final temperature?
    answer: ~(m q + n p)/(m + n)
    unit: °C
    tolerance: 0.001
    hint: The heat that the warm water loses is the heat that the cool water gains.
    solution: The specific heat cancels, which leaves $<<m*(q - T)>> = <<n*(T - p)>>$.
    mistakes:
      - answer: (p + q)/2
        code: COEFFICIENT_OMISSION
        hint: The two masses are not equal.
    simpler:
      statement: Water at <<q>> °C is mixed with as much again at <<p>> °C. What is the final
        temperature?
      answer: 0.5(p + q)
      unit: °C

  - id: latent-heat
    title: Latent heat
    concepts: [latent heat, phase change]
    difficulty: 2
    bloom: 3
    codes: [UNSUPPORTED_JUMP]
    parameters: m = 0.2..2.0 step 0.2; q = 10..50 step 5
    statement: How much heat turns <<m>> kg of ice at 0 °C into water at <<q>> °C? Melting takes
      334 kJ/kg, and water's specific heat is 4.186 kJ/(kg K).
    answer: ~m*(334 + 4.186 q)
    unit: kJ
    hint: 'There are two stages: melting, and then warming.'
    solution: Melting takes <<~334 m>> kJ, and warming takes <<~4.186 m q>> kJ. Add them.
    mistakes:
      - answer: ~4.186 m q
        code: THEOREM_MISAPPLIED
        hint: The ice has to melt first.
    simpler:
      statement: How much heat melts <<m>> kg of ice, at 334 kJ/kg?
      answer: ~334 m
      unit: kJ

  - id: ideal-gas
    title: The ideal gas law
    concepts: [ideal gas law, ideal gas, equation of state]
    difficulty: 2
    bloom: 3
    parameters: n = 1..5; v = 10..50 step 5; t = 20..120 step 10
    statement: What is the pressure of <<n>> mol of an ideal gas in <<v>> L at <<t>> °C?
    answer: ~8.314 n (t + 273.15)/v
    unit: kPa
    hint: Use $pV = nRT$, with an absolute temperature.
    solution: The temperature is <<t + 273.15>> K and the volume is <<0.001 v>> m³. With $R
      = 8.314$ J/(mol K), $p = nRT/V$.
    mistakes:
      - answer: ~8.314 n t/v
        code: UNIT_ERROR
        hint: The temperature must be in kelvins.
    simpler:
      statement: What is <<t>> °C in kelvins?
      answer: ~t + 273.15
      unit: K

  - id: first-law
    title: The first law
    concepts: [first law of thermodynamics, internal energy]
    difficulty: 1
    bloom: 2
    parameters: q = 300..900 step 50; w = 50..250 step 25
    statement: A gas takes in <<q>> J of heat and does <<w>> J of work. By how much does its
      internal energy rise?
    answer: q - w
    unit: J
    hint: Keep account of the energy that comes in and the energy that goes out.
    solution: <<q>> J comes in as heat, and <<w>> J leaves as work.
    mistakes:
      - answer: q + w
        code: SIGN_ARITHMETIC_ERROR
        hint: Work done by the gas takes energy out of it.
    simpler:
      statement: A gas takes in <<q>> J of heat and does no work. By how much does its internal
        energy rise?
      answer: q
      unit: J

  - id: isothermal-work
    title: Work in an isothermal expansion
    concepts: [isothermal process, isothermal expansion]
    difficulty: 3
    bloom: 3
    codes: [BOUNDS_ERROR]
    parameters: n = 1..4; t = 280..400 step 20; k = 2..5
    statement: How much work is done by <<n>> mol of an ideal gas that expands slowly to <<k>>
      times its volume at a steady <<t>> K?
    answer: ~8.314 n t ln(k)
    unit: J
    hint: The pressure falls as the gas expands, so integrate it over the volume.
    solution: With $p = nRT/V$, the work is $nRT \ln <<k>>$, and $nRT$ is <<~8.314 n t>> J.
    mistakes:
      - answer: ~8.314 n t (k - 1)
        code: THEOREM_MISAPPLIED
        hint: The pressure does not stay constant.
    simpler:
      statement: Evaluate $\int_1^{<<k>>} \frac{1}{x}\,dx$.
      answer: ln(k)

  - id: carnot
    title: The Carnot efficiency
    concepts: [Carnot cycle, Carnot engine, heat engine, efficiency]
    difficulty: 2
    bloom: 3
    parameters: q = 200..600 step 50; p = 10..60 step 10
    statement: What is the greatest efficiency, as a fraction, of an engine that works between
      <<q>> °C and <<p>> °C?
    answer: ~(q - p)/(q + 273.15)
    hint: The limit depends on the ratio of the absolute temperatures.
    solution: They are <<q + 273.15>> K and <<p + 273.15>> K, and the efficiency is $1 - T_c/T_h$.
    mistakes:
      - answer: ~1 - p/q
        code: UNIT_ERROR
        hint: The temperatures must be in kelvins.
    simpler:
      statement: What is <<q>> °C in kelvins?
      answer: ~q + 273.15
      unit: K

  - id: entropy
    title: Entropy and the second law
    concepts: [entropy, second law of thermodynamics]
    difficulty: 3
    bloom: 4
    parameters: q = 1000..9000 step 1000; t = 400..800 step 50; s = 250..350 step 25
    statement: Heat of <<q>> J flows from a reservoir at <<t>> K to one at <<s>> K. By how much
      does the total entropy rise?
    answer: ~q/s - q/t
    unit: J/K
    hint: One reservoir loses entropy and the other gains it. Work each out on its own.
    solution: The cold one gains <<~q/s>> J/K, and the hot one loses <<~q/t>> J/K.
    mistakes:
      - answer: ~q/s + q/t
        code: SIGN_ARITHMETIC_ERROR
        hint: The reservoir that gives up heat loses entropy.
      - answer: ~q/(t - s)
        code: DISTRIBUTION_ERROR
        hint: Divide the heat by each temperature separately.
    simpler:
      statement: How much entropy does a reservoir at <<s>> K gain with <<q>> J of heat?
      answer: ~q/s
      unit: J/K

  - id: adiabatic
    title: Adiabatic compression
    concepts: [adiabatic process, adiabatic compression]
    difficulty: 3
    bloom: 3
    codes: [POWER_RULE_ERROR]
    parameters: t = 280..320 step 10; k = 2..12
    statement: Air at <<t>> K, with $\gamma = 1.4$, is compressed reversibly to $1/<<k>>$ of
      its volume, and no heat escapes. What is its temperature then?
    answer: ~t k^0.4
    unit: K
    hint: In such a change, $TV^{\gamma - 1}$ stays the same.
    solution: The temperature is multiplied by $<<k>>^{0.4}$, which is <<~k^0.4>>.
    mistakes:
      - answer: ~t k^1.4
        code: POWER_RULE_ERROR
        hint: That exponent belongs with the pressure.
    simpler:
      statement: What is $\gamma - 1$ when $\gamma = 1.4$?
      answer: '0.4'
