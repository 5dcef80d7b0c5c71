title: Mechanics
physical: true
seconds: 6
builds_on: [algebra]
keywords: [accelerat, decelerat, velocity, force, friction, momentum, kinetic, potential energy,
  pendulum, spring, projectile, thrown, dropped, falls, kicked, launched, collide, collision, pulley,
  incline, torque, orbit, centripetal, tension, impulse, newton, kg, m/s, gravit, work done, brakes,
  density, lifts, weight]

prompts:
  review: >-
    This is introductory mechanics. Check that the law fits the situation (constant acceleration, no
    outside force), that one direction is kept as positive, and that values are in SI units.
  hint: Ask for a sketch with every force or velocity marked, and for what is known and what is wanted.

symbols:
  s: {unit: m, means: [distance, far, displacement, height, high, range, position, deep, depth], also: [d, x, y, h, H, R, Δx, Δy]}
  h: {unit: m, means: [height, high, deep, depth], also: [y, H, Δh]}
  x: {unit: m, means: [extension, compression, stretch, amplitude, far], also: [A, e, Δx]}
  r: {unit: m, means: [radius, distance, apart], also: [R, d]}
  L: {unit: m, means: [length, long], also: [l]}
  t: {unit: s, means: [time, long], also: [Δt, T]}
  T: {unit: s, means: [period]}
  f: {unit: Hz, means: [frequency]}
  u: {unit: m/s, means: [speed, velocity, fast], also: [v_0, v_i, vi, v_1, u_1]}
  u_2: {unit: m/s, means: [speed, velocity], also: [v_2], after: u}
  v: {unit: m/s, means: [speed, velocity, fast], also: [v_f, vf, V, Δv], after: u}
  a: {unit: m/s^2, means: [acceleration, deceleration], also: [g]}
  m: {unit: kg, means: [mass], also: [M]}
  m_1: {unit: kg, means: [mass], also: [M, m]}
  m_2: {unit: kg, means: [mass], also: [m, M], after: m_1}
  F: {unit: N, means: [force, tension, weight, thrust], also: [T, W, N]}
  F_f: {unit: N, means: [friction, resistance, drag, force], also: [f, Ff]}
  N: {unit: N, means: [normal, reaction, force], also: [R, F_N]}
  μ: {means: [coefficient]}
  k: {unit: N/m, means: [spring constant, stiffness, constant]}
  p: {unit: kg m/s, means: [momentum, impulse], also: [J, Δp, I]}
  KE: {unit: J, means: [kinetic energy, energy], also: [K, E_k, Ek, E_K]}
  PE: {unit: J, means: [potential energy, energy], also: [U, E_p, Ep, GPE, E]}
  W: {unit: J, means: [work, energy], also: [E, ΔE, ΔK, ΔKE]}
  E_1: {unit: J, means: [energy]}
  E_2: {unit: J, means: [energy]}
  P: {unit: W, means: [power]}
  ω: {unit: rad/s, means: [angular, frequency], also: [w]}
  α: {unit: rad/s^2, means: [angular acceleration]}
  τ: {unit: N m, means: [torque, moment], also: [M]}
  I: {unit: kg m^2, means: [inertia]}
  θ: {unit: °, means: [angle]}
  ρ: {unit: kg/m^3, means: [density]}
  V: {unit: m^3, means: [volume]}
  A: {unit: m^2, means: [area]}
  p_r: {unit: Pa, means: [pressure], also: [P, p]}

constants:
  g: {values: [9.81 m/s^2, 10 m/s^2]}
  G: {values: [6.674e-11 N m^2/kg^2]}
  v_rest: {values: [0 m/s], when: [rest, dropped, stop, stationary, released, maximum height, highest, how high]}
  ρ_water: {values: [1000 kg/m^3], when: [water]}

laws:
  - {name: Constant speed, formula: s = v t, unless: [accelerat, decelerat, rest, dropped, falls, brak]}
  - {name: Horizontal motion, formula: s = v t, when: [horizontally, kicked, launched, projectile]}
  - {name: Velocity under constant acceleration, formula: v = u + a t}
  - {name: Distance under constant acceleration, formula: s = u t + a t^2/2}
  - {name: Velocity and distance, formula: v^2 = u^2 + 2 a s}
  - {name: Mean velocity, formula: s = (u + v) t/2}
  - {name: Starting from rest, formula: [s = a t^2/2, v = a t, v^2 = 2 a s], when: [rest, dropped, stop, released, fall]}
  - name: Slowing down
    formula: [v = u - a t, v^2 = u^2 - 2 a s, s = u t - a t^2/2]
    when: [decelerat, slow, brak, stop, up]
  - {name: Free fall, formula: [h = g t^2/2, v = g t, v^2 = 2 g h], when: [drop, fall, fell, up, released, horizontally, slides, height, high]}
  - {name: Thrown upwards, formula: [v = u - g t, h = u t - g t^2/2, v^2 = u^2 - 2 g h], when: [up]}
  - {name: Thrown downwards, formula: [v = u + g t, h = u t + g t^2/2, v^2 = u^2 + 2 g h], when: [down]}
  - {name: Time of flight, formula: t = 2 v/g, when: [range, flight, return, in the air, lands]}
  - {name: Components of a velocity, formula: [v = u cos(θ), v = u sin(θ)]}
  - {name: Range of a projectile, formula: s = v^2 sin(2 θ)/g, when: [range, far, lands]}
  - {name: Height of a projectile, formula: h = v^2 sin(θ)^2/(2 g), when: [height, high]}
  - {name: Newton's second law, formula: F = m a}
  - {name: Newton's second law with resistance, formula: F - F_f = m a}
  - {name: Net force, formula: N = F - F_f, when: [friction, resist, drag, μ, mu]}
  - {name: Weight, formula: N = m g}
  - {name: Lifting against gravity, formula: F = m (g + a), when: [lift, elevator, up, pulley]}
  - {name: Lowering under gravity, formula: F = m (g - a), when: [down, lower, pulley]}
  - {name: Masses over a pulley, formula: [a = (m_1 - m_2) g/(m_1 + m_2), a = (m_2 - m_1) g/(m_1 + m_2)], when: [pulley, atwood]}
  - {name: Friction, formula: [F_f = μ N, F_f = μ m g, F - μ m g = m a]}
  - name: Forces on a slope
    formula: [F = m g sin(θ), N = m g cos(θ), a = g sin(θ), a = g (sin(θ) - μ cos(θ)), F_f = μ m g cos(θ)]
    when: [incline, slope, ramp]
  - {name: Hooke's law, formula: F = k x}
  - {name: Momentum, formula: p = m v}
  - {name: Impulse, formula: [p = F t, p = m (v - u), F t = m (v - u), F t = m v]}
  - {name: Sticking collision, formula: [m_1 u + m_2 u_2 = (m_1 + m_2) v, m_1 u = (m_1 + m_2) v, p = (m_1 + m_2) v], when: [stick, couple, embed, together, lock]}
  - {name: Recoil, formula: m_1 u = m_2 v, when: [recoil, explo, push, fire]}
  - {name: Kinetic energy, formula: KE = m v^2/2}
  - {name: Kinetic energy of a joined body, formula: KE = (m_1 + m_2) v^2/2, when: [stick, couple, embed, together]}
  - {name: Gravitational potential energy, formula: PE = m g h}
  - {name: Energy in a spring, formula: PE = k x^2/2}
  - {name: Conservation of energy, formula: [m g h = m v^2/2, k x^2/2 = m v^2/2, k x^2/2 = m g h]}
  - {name: Change in energy, formula: [W = E_1 - E_2, W = m v^2/2 - m u^2/2], when: [lost, loss, change, gain, work]}
  - {name: Work, formula: [W = F s, W = F s cos(θ)]}
  - {name: Power, formula: [P = W/t, P = F v, P = m g h/t]}
  - {name: Circular motion, formula: [a = v^2/r, F = m v^2/r, v = ω r, a = ω^2 r, F = m ω^2 r, v = 2 π r/T], when: [circ, centripetal, radius, orbit, bend, curve, rotat]}
  - {name: Period and frequency, formula: [f = 1/T, ω = 2 π f, ω = 2 π/T]}
  - {name: Pendulum, formula: T = 2 π sqrt(L/g), when: [pendulum]}
  - {name: Mass on a spring, formula: [T = 2 π sqrt(m/k), ω = sqrt(k/m), f = sqrt(k/m)/(2 π), v = ω x]}
  - {name: Gravitation, formula: [F = G m_1 m_2/r^2, a = G m/r^2]}
  - {name: Circular orbit, formula: [v^2 = G m/r, T^2 = 4 π^2 r^3/(G m)], when: [orbit]}
  - {name: Escape speed, formula: v^2 = 2 G m/r, when: [escape]}
  - {name: Rotation, formula: [τ = F r, τ = F r sin(θ), τ = I α, KE = I ω^2/2]}
  - {name: Density, formula: ρ = m/V}
  - {name: Pressure, formula: [p_r = F/A, p_r = ρ g h]}
  - {name: Buoyancy, formula: F = ρ V g}

errors:
  HALF_DROPPED:
    refines: COEFFICIENT_OMISSION
    title: The half is missing
    feedback: Kinetic energy, a spring's energy and the distance gained by accelerating each carry a ½.
    wrong: [KE = m v^2, PE = k x^2, s = u t + a t^2]
  PERIOD_INVERTED:
    refines: THEOREM_MISAPPLIED
    title: The fraction in the period is upside down
    feedback: A longer pendulum or a heavier mass swings more slowly, so it belongs on top.
    wrong: [T = 2 π sqrt(g/L), T = 2 π sqrt(k/m)]
