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

errors:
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
