title: Mechanics
physical: true
seconds: 6
builds_on: [algebra]
keywords: [accelerat, decelerat, velocity, force, friction, momentum, kinetic, potential energy,
  pendulum, spring, projectile, thrown, dropped, falls, kicked, launched, collide, collision, pulley,
  incline, torque, orbit, centripetal, tension, impulse, newton, kg, m/s, gravit, work done, brakes,
  density, lifts, weight, ramp, slides, frictionless, from rest, speed, mass, trolley, impact]

prompts:
  review: >-
    This is introductory mechanics. Check that the law fits the situation (constant acceleration, no
    outside force), that one direction is kept as positive, and that values are in SI units.
  hint: Ask for a sketch with every force or velocity marked, and for what is known and what is wanted.

symbols:
  s: {unit: m, means: [distance, far, displacement, height, high, range, position, deep, depth], also: [d, x, y, h, H, R, Δx, Δy]}
  h: {unit: m, means: [height, high, deep, depth], also: [y, H, Δh, s]}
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
  F: {unit: N, means: [force, tension, weight, thrust], also: [T, W, N, Fnet]}
  F_f: {unit: N, means: [friction, resistance, drag, force], also: [f, Ff]}
  N: {unit: N, means: [normal, reaction, force], also: [R, F_N, F_net, Fnet]}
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
  - {name: Components of a force, formula: [N = F cos(θ), N = F sin(θ)], unless: [incline, slope, ramp]}
  - {name: A force at an angle, formula: F cos(θ) = m a, when: [horizontal]}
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
  - {name: Rebound, formula: [p = m (u + v), p = -m (u + v), F t = m (u + v)], when: [rebound, bounce]}
  - {name: Sticking collision, formula: [m_1 u + m_2 u_2 = (m_1 + m_2) v, m_1 u = (m_1 + m_2) v, p = (m_1 + m_2) v], when: [stick, couple, embed, together, lock]}
  - {name: Recoil, formula: m_1 u = m_2 v, when: [recoil, explo, push, fire]}
  - {name: Kinetic energy, formula: KE = m v^2/2}
  - {name: Kinetic energy of a joined body, formula: KE = (m_1 + m_2) v^2/2, when: [stick, couple, embed, together]}
  - {name: Gravitational potential energy, formula: PE = m g h}
  - {name: Energy in a spring, formula: PE = k x^2/2}
  - {name: Conservation of energy, formula: [m g h = m v^2/2, k x^2/2 = m v^2/2, k x^2/2 = m g h]}
  - {name: Change in energy, formula: [W = E_1 - E_2, W = m v^2/2 - m u^2/2], when: [lost, loss, change, gain, work]}
  - {name: Work, formula: [W = F s, W = F s cos(θ)]}
  - {name: Work against gravity, formula: W = m g h, when: [lift, rais, climb, hoist]}
  - {name: Work and kinetic energy, formula: F s = m v^2/2, when: [stop, rest]}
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

orders:
  - {lesser: v, greater: u, code: SIGN_ARITHMETIC_ERROR, when: [brakes, braking, decelerat, slows]}

errors:
  FRICTION_ADDED:
    refines: SIGN_ARITHMETIC_ERROR
    title: Friction was added to the force that it opposes
    feedback: Friction acts against the motion, so take it away from the driving force.
    when: [against, oppos]
    wrong: [N = F + F_f, a = (F + F_f)/m]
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

exercises:
  - id: final-velocity
    title: Velocity under constant acceleration
    concepts: [constant acceleration, acceleration, velocity]
    difficulty: 1
    bloom: 3
    codes: [FINAL_CALCULATION_ERROR, UNIT_ERROR]
    parameters: u = 2..15; a = 2..6; t = 3..9
    statement: A car moving at <<u>> m/s speeds up at <<a>> m/s² for <<t>> s. How fast is it
      then moving?
    answer: u + a t
    unit: m/s
    hint: Acceleration is the velocity gained each second.
    solution: It gains $<<a>> \times <<t>> = <<a t>>$ m/s, on top of the <<u>> m/s that it had.
    mistakes:
      - answer: a t
        code: SUBSTITUTION_MAPPING_MISMATCH
        hint: The car was already moving.
    simpler:
      statement: How much speed is gained in <<t>> s at <<a>> m/s²?
      answer: a t
      unit: m/s

  - id: braking-distance
    title: Braking distance
    concepts: [equations of motion, kinematic equations, constant acceleration]
    difficulty: 2
    bloom: 3
    parameters: v = 36..108 step 18; a = 3..8
    statement: A car at <<v>> km/h brakes at a steady <<a>> m/s². How far does it travel before
      it stops?
    answer: ~(v/3.6)^2/(2a)
    unit: m
    hint: Change the speed to metres per second, then use the equation of motion that has no
      time in it.
    solution: The speed is <<v/3.6>> m/s. With $v^2 = u^2 - 2as$ and $v = 0$, the distance is
      $u^2/(2a)$.
    mistakes:
      - answer: ~v^2/(2a)
        code: UNIT_ERROR
        hint: The speed is in km/h, but the acceleration is in m/s².
    simpler:
      statement: What is <<v>> km/h in m/s?
      answer: v/3.6
      unit: m/s

  - id: free-fall
    title: Free fall
    concepts: [free fall, acceleration due to gravity]
    difficulty: 2
    bloom: 3
    codes: [UNIT_ERROR]
    parameters: s = 10..90 step 5
    statement: A stone is dropped from a height of <<s>> m. How long does it take to land? Take
      $g = 9.8$ m/s².
    answer: ~sqrt(2s/9.8)
    unit: s
    hint: It starts from rest, so the distance fallen grows with the square of the time.
    solution: From $s = \frac12 g t^2$ we get $t = \sqrt{2s/g}$, with $s = <<s>>$ m.
    mistakes:
      - answer: ~sqrt(s/9.8)
        code: COEFFICIENT_OMISSION
        hint: The formula for the distance has a half in it.
    simpler:
      statement: How far does a stone fall from rest in 1 s? Take $g = 9.8$ m/s².
      answer: '4.9'
      unit: m

  - id: projectile
    title: Projectile range
    concepts: [projectile motion, projectile]
    difficulty: 3
    bloom: 3
    codes: [SUBSTITUTION_MAPPING_MISMATCH]
    parameters: v = 12..30; n = 20..70 step 5
    statement: A ball leaves level ground at <<v>> m/s, <<n>>° above the horizontal. How far
      away does it land? Take $g = 9.8$ m/s².
    answer: ~v^2 sin(n pi/90)/9.8
    unit: m
    hint: The vertical motion sets the time of flight, and the horizontal speed never changes.
    solution: It rises at <<~v sin(n pi/180)>> m/s, so it flies for <<~2 v sin(n pi/180)/9.8>>
      s, moving along at <<~v cos(n pi/180)>> m/s.
    mistakes:
      - answer: ~v^2 sin(n pi/90)/19.6
        code: COEFFICIENT_OMISSION
        hint: The ball has to come down as well as go up.
    simpler:
      statement: What is the vertical part of <<v>> m/s at <<n>>° above the horizontal?
      answer: ~v sin(n pi/180)
      unit: m/s

  - id: second-law
    title: Newton's second law
    concepts: [Newton's second law, net force, force]
    difficulty: 1
    bloom: 3
    codes: [UNIT_ERROR]
    parameters: m = 2..10; a = 2..6; r = 3..15; p = m a + r
    statement: A box of <<m>> kg is pushed with <<p>> N against <<r>> N of friction. What is its
      acceleration?
    answer: a
    unit: m/s^2
    hint: It is the net force that accelerates the box.
    solution: The net force is $<<p>> - <<r>> = <<m a>>$ N. Divide that by the mass.
    mistakes:
      - answer: ~(p + r)/m
        code: SIGN_ARITHMETIC_ERROR
        hint: Friction acts against the push.
    simpler:
      statement: What is the net force of <<p>> N forwards and <<r>> N backwards?
      answer: p - r
      unit: N

  - id: incline
    title: Friction on a slope
    concepts: [friction, inclined plane, coefficient of friction]
    difficulty: 3
    bloom: 4
    codes: [SUBSTITUTION_MAPPING_MISMATCH]
    parameters: n = 25..50 step 5; k = 0.1..0.3 step 0.05
    statement: A block slides down a slope of <<n>>° with a coefficient of friction of <<k>>.
      Find its acceleration. Take $g = 9.8$ m/s².
    answer: ~9.8(sin(n pi/180) - k cos(n pi/180))
    unit: m/s^2
    hint: Split the weight into parts along the slope and into it. Friction depends on the second.
    solution: For each kilogram, gravity pulls <<~9.8 sin(n pi/180)>> N down the slope and friction
      holds back <<~9.8 k cos(n pi/180)>> N.
    mistakes:
      - answer: ~9.8(sin(n pi/180) + k cos(n pi/180))
        code: SIGN_ARITHMETIC_ERROR
        hint: Friction acts against the motion.
    simpler:
      statement: With no friction, what is the acceleration down a slope of <<n>>°? Take $g = 9.8$ m/s².
      answer: ~9.8 sin(n pi/180)
      unit: m/s^2

  - id: kinetic-energy
    title: Kinetic energy
    concepts: [kinetic energy, work-energy theorem]
    difficulty: 1
    bloom: 3
    parameters: m = 200..900 step 100; v = 4..20 step 2
    statement: What is the kinetic energy of a ball of <<m>> g moving at <<v>> m/s?
    answer: ~m v^2/2000
    unit: J
    hint: Kinetic energy is half the mass times the square of the speed, in SI units.
    solution: The mass is <<m*0.001>> kg, and $E = \frac12 m v^2$ with $v^2 = <<v^2>>$.
    mistakes:
      - answer: ~m v^2/2
        code: UNIT_ERROR
        hint: Joules need the mass in kilograms.
      - answer: ~m v^2/1000
        code: COEFFICIENT_OMISSION
        hint: The formula has a half in it.
    simpler:
      statement: What is <<m>> g in kilograms?
      answer: 0.001 m
      unit: kg

  - id: energy-conservation
    title: Conservation of energy
    concepts: [conservation of energy, potential energy, mechanical energy]
    difficulty: 2
    bloom: 3
    codes: [UNSUPPORTED_JUMP]
    parameters: s = 2..20; u = 2..8
    statement: A cart moving at <<u>> m/s rolls down a smooth hill <<s>> m high. How fast is
      it moving at the bottom? Take $g = 9.8$ m/s².
    answer: ~sqrt(u^2 + 19.6 s)
    unit: m/s
    hint: The potential energy lost is added to the kinetic energy. The mass cancels.
    solution: From $\frac12 v^2 = \frac12 u^2 + gh$ we get $v^2 = <<u^2>> + <<19.6 s>>$.
    mistakes:
      - answer: ~u + sqrt(19.6 s)
        code: DISTRIBUTION_ERROR
        hint: Energies add, but speeds do not.
    simpler:
      statement: How much potential energy does 1 kg lose in falling <<s>> m? Take $g = 9.8$ m/s².
      answer: ~9.8 s
      unit: J

  - id: collision
    title: Conservation of momentum
    concepts: [conservation of momentum, momentum, inelastic collision]
    difficulty: 2
    bloom: 3
    parameters: m = 3..8; n = 1..4; u = 5..9; w = 1..3
    statement: A cart of <<m>> kg at <<u>> m/s meets one of <<n>> kg coming the other way at <<w>>
      m/s, and they stick together. How fast do they move?
    answer: ~(m u - n w)/(m + n)
    unit: m/s
    hint: The total momentum does not change, and momentum has a direction.
    solution: Before, the momentum is $<<m u>> - <<n w>>$ kg m/s. After, it is carried by <<m
      + n>> kg.
    mistakes:
      - answer: ~(m u + n w)/(m + n)
        code: SIGN_ARITHMETIC_ERROR
        hint: The carts move in opposite directions.
    simpler:
      statement: What is the momentum of <<m>> kg at <<u>> m/s?
      answer: m u
      unit: kg m/s

  - id: circular-motion
    title: Circular motion
    concepts: [centripetal force, centripetal acceleration, circular motion]
    difficulty: 2
    bloom: 2
    codes: [POWER_RULE_ERROR]
    parameters: k = 2..6
    statement: A car takes the same bend at <<k>> times the speed. By what factor does the force
      that holds it on the bend grow?
    answer: k^2
    hint: How does centripetal force depend on speed?
    solution: The force is $mv^2/r$, and only $v$ changes, so the factor is $<<k>>^2$.
    mistakes:
      - answer: k
        code: POWER_RULE_ERROR
        hint: The force is not simply proportional to the speed.
    simpler:
      statement: By what factor does $v^2$ grow when $v$ doubles?
      answer: '4'
