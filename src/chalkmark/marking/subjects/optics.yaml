title: Optics
physical: true
seconds: 6
builds_on: [algebra]
keywords: [lens, mirror, refract, focal, image, slit, fringe, grating, diffract, interference, light,
  critical angle, magnification, polaris, polariz, prism, glass, ray, brewster, wave]

prompts:
  review: >-
    This is introductory optics. Check the sign convention, that angles are measured from the normal,
    that a reciprocal was turned back over, and that all lengths share a unit.
  hint: Ask for a ray diagram, and whether the result agrees with it.

symbols:
  f: {unit: m, means: [focal]}
  u: {unit: m, means: [object distance, object, distance], also: [d_o, do, s, p, s_o, d_0]}
  v: {unit: m, means: [image distance, image, distance, where, position], also: [d_i, di, q, s_i]}
  R: {unit: m, means: [radius], also: [r]}
  M: {means: [magnification], also: [m]}
  h_o: {unit: m, means: [height, tall], also: [h, ho]}
  h_i: {unit: m, means: [height, tall, size], also: [hi], after: h_o}
  P: {unit: m^-1, means: [power]}
  n: {means: [index]}
  n_1: {means: [index], also: [n_i]}
  n_2: {means: [index], also: [n_r, n], after: n_1}
  θ: {unit: °, means: [angle], also: [θ_c, θ_B, C, c]}
  θ_1: {unit: °, means: [angle, incidence], also: [i, θ_i]}
  θ_2: {unit: °, means: [angle, refraction], also: [r, θ_r, θ], after: θ_1}
  λ: {unit: m, means: [wavelength]}
  λ_2: {unit: m, means: [wavelength], also: [λ_n], after: λ}
  ν: {unit: Hz, means: [frequency], also: [f]}
  w: {unit: m/s, means: [speed, fast], also: [v]}
  d: {unit: m, means: [separation, spacing, apart, width], also: [a, s]}
  L: {unit: m, means: [screen, distance], also: [D]}
  y: {unit: m, means: [fringe, spacing, width, distance, position], also: [Δy, x, Δx, w, β]}
  m: {means: [order], also: [n]}
  N: {unit: m^-1, means: [lines]}
  I_0: {unit: W/m^2, means: [intensity]}
  I: {unit: W/m^2, means: [intensity], after: I_0}

constants:
  c: {values: [2.998e8 m/s]}
  n_air: {values: ["1"], when: [air, vacuum]}
  n_water: {values: ["1.33"], when: [water]}
  m_first: {values: ["1"], when: [first]}
  m_second: {values: ["2"], when: [second]}
  m_third: {values: ["3"], when: [third]}

laws:
  - {name: Lens and mirror equation, formula: 1/f = 1/u + 1/v}
  - {name: Lens equation with Cartesian signs, formula: 1/f = 1/v - 1/u, when: [cartesian, convention]}
  - {name: Diverging lens or convex mirror, formula: -1/f = 1/u + 1/v, when: [diverging, convex mirror, concave lens]}
  - {name: Magnification, formula: [M = -v/u, M = v/u, M = h_i/h_o]}
  - {name: Focal length of a mirror, formula: f = R/2, when: [radius]}
  - {name: Power of a lens, formula: P = 1/f}
  - {name: Snell's law, formula: [n_1 sin(θ_1) = n_2 sin(θ_2)]}
  - {name: Snell's law from air, formula: sin(θ_1) = n sin(θ_2), unless: [into air, to air, leaves]}
  - {name: Critical angle, formula: [sin(θ) = 1/n, sin(θ) = n_2/n_1], when: [critical, total internal]}
  - {name: Brewster's angle, formula: [tan(θ) = n, tan(θ) = n_2/n_1], when: [brewster, polari]}
  - {name: Refractive index, formula: [n = c/w, λ_2 = λ/n]}
  - {name: Wave equation, formula: [c = ν λ, w = ν λ]}
  - {name: Double slit, formula: [y = λ L/d, y = m λ L/d], when: [slit]}
  - {name: Central maximum of a single slit, formula: y = 2 λ L/d, when: [central]}
  - {name: Grating equation, formula: [d sin(θ) = m λ, d sin(θ) = λ, d = 1/N]}
  - {name: Rayleigh's criterion, formula: θ = 1.22 λ/d, when: [resol, aperture]}
  - {name: Malus's law, formula: I = I_0 cos(θ)^2}
  - {name: Unpolarised light through a polariser, formula: I = I_0/2, when: [unpolari]}

errors:
  RECIPROCAL_DROPPED:
    refines: DISTRIBUTION_ERROR
    title: Reciprocals were dropped term by term
    feedback: Add the fractions first, and only then turn the result over.
    wrong: [f = u + v]
  SINES_DROPPED:
    refines: THEOREM_MISAPPLIED
    title: Snell's law was misremembered
    feedback: Each index multiplies the sine of the angle in its own medium.
    wrong: [n_1 θ_1 = n_2 θ_2, n_1 sin(θ_2) = n_2 sin(θ_1), n_1 cos(θ_1) = n_2 cos(θ_2)]
