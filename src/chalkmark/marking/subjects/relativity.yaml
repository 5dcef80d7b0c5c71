title: Relativity
physical: true
seconds: 6
builds_on: [algebra]
keywords: [lorentz, relativi, proper, rest energy, rest mass, rest length, total energy, dilat,
  contract, spaceship, spacecraft, muon, speed of light, frame, observer, GeV, MeV]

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

errors:
  PROPER_QUANTITY_SWAPPED:
    refines: THEOREM_MISAPPLIED
    title: The proper and the measured quantity were swapped
    feedback: Proper time is the shortest that anyone measures, and proper length the longest.
    wrong: [t = t_0/γ, L = γ L_0]
  NEWTONIAN_LAW:
    refines: THEOREM_MISAPPLIED
    title: A low-speed law was used near the speed of light
    feedback: At these speeds velocities do not simply add, and energy and momentum need γ.
    wrong: [w = u + v, K = m v^2/2, p = m v]
