title: Optics
physical: true
seconds: 6
builds_on: [algebra]
keywords: [lens, mirror, refract, focal, image, slit, fringe, grating, diffract, interference, light,
  critical angle, magnification, polaris, polariz, prism, glass, ray, brewster, index]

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
  h_i: {unit: m, means: [height, tall, size], also: [hi, h], after: h_o}
  P: {unit: m^-1, means: [power]}
  n: {means: [index]}
  n_1: {means: [index], also: [n_i]}
  n_2: {means: [index], also: [n_r], after: n_1}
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

exercises:
  - id: speed-in-a-medium
    title: Refractive index
    concepts: [refractive index, index of refraction]
    difficulty: 1
    bloom: 3
    codes: [FINAL_CALCULATION_ERROR]
    parameters: n = 1.30..2.40 step 0.05
    statement: How fast does light travel in a material of refractive index <<n>>?
    answer: ~299800000/n
    unit: m/s
    hint: The index says how many times slower light is there than in a vacuum.
    solution: Use $v = c/n$, with $c = 3.00 \times 10^8$ m/s and $n = <<n>>$.
    mistakes:
      - answer: ~299800000 n
        code: SUBSTITUTION_MAPPING_MISMATCH
        hint: Light cannot go faster than it does in a vacuum.
    simpler:
      statement: How fast does light travel in a vacuum?
      answer: ~299800000
      unit: m/s

  - id: frequency
    title: Wavelength and frequency
    concepts: [wavelength, frequency, electromagnetic wave]
    difficulty: 1
    bloom: 3
    parameters: l = 400..700 step 10
    statement: What is the frequency of light whose wavelength in a vacuum is <<l>> nm?
    answer: ~2.998e17/l
    unit: Hz
    hint: A wave's speed is its frequency times its wavelength.
    solution: Use $f = c/\lambda$, with $\lambda = <<l>> \times 10^{-9}$ m.
    mistakes:
      - answer: ~2.998e8/l
        code: UNIT_ERROR
        hint: The wavelength must be in metres.
    simpler:
      statement: What is <<l>> nm in metres?
      answer: ~l/10^9
      unit: m

  - id: snell
    title: Snell's law
    concepts: [Snell's law, refraction, law of refraction]
    difficulty: 2
    bloom: 3
    parameters: a = 25..70 step 5; n = 1.3..1.8
    statement: Light in air meets glass of index <<n>> at <<a>>° to the normal. What is the
      angle of refraction?
    answer: ~arcsin(sin(a pi/180)/n)*180/pi
    unit: °
    hint: The index times the sine of the angle is the same on both sides.
    solution: $\sin\theta = \sin <<a>>^\circ / <<n>>$, which is <<~sin(a pi/180)/n>>. Take the
      inverse sine.
    mistakes:
      - answer: ~a/n
        code: THEOREM_MISAPPLIED
        hint: The law relates the sines of the angles, not the angles.
    simpler:
      statement: What is the sine of <<a>>°, as a decimal?
      answer: ~sin(a pi/180)

  - id: critical-angle
    title: Total internal reflection
    concepts: [total internal reflection, critical angle]
    difficulty: 2
    bloom: 4
    codes: [DOMAIN_CONDITION_IGNORED]
    parameters: n = 1.50..2.40 step 0.05; m = one of 1.2, 1.33, 1.4
    statement: Light in a material of index <<n>> meets a liquid of index <<m>>. Beyond what
      angle to the normal is all of it reflected?
    answer: ~arcsin(m/n)*180/pi
    unit: °
    hint: At the critical angle, the refracted ray runs along the surface.
    solution: Snell's law with a right angle in the liquid gives $\sin\theta = <<m>>/<<n>>$.
    mistakes:
      - answer: ~arcsin(1/n)*180/pi
        code: SUBSTITUTION_MAPPING_MISMATCH
        hint: The second medium is not air.
    simpler:
      statement: What is the sine of 90°?
      answer: '1'

  - id: thin-lens
    title: The thin lens equation
    concepts: [thin lens equation, thin lens, focal length, converging lens]
    difficulty: 2
    bloom: 3
    parameters: p = 5..20; u = 25..60 step 5
    statement: An object stands <<u>> cm from a converging lens of focal length <<p>> cm. How
      far from the lens is the image?
    answer: ~u p/(u - p)
    unit: cm
    hint: The reciprocals of the two distances add up to the reciprocal of the focal length.
    solution: $1/v = 1/<<p>> - 1/<<u>>$, which is $<<1/p - 1/u>>$. Turn it over.
    mistakes:
      - answer: ~u p/(u + p)
        code: SIGN_ARITHMETIC_ERROR
        hint: The object's term is subtracted when it crosses the equals sign.
      - answer: u - p
        code: DISTRIBUTION_ERROR
        hint: The equation is about reciprocals, which cannot be dropped term by term.
    simpler:
      statement: Work out $1/<<p>> - 1/<<u>>$.
      answer: 1/p - 1/u

  - id: magnification
    title: Magnification by a mirror
    concepts: [magnification, concave mirror, mirror equation]
    difficulty: 3
    bloom: 3
    codes: [SIGN_ARITHMETIC_ERROR]
    parameters: p = 6..15; u = 20..50 step 5; s = 2..8
    statement: An object <<s>> cm tall stands <<u>> cm from a concave mirror of focal length
      <<p>> cm. How tall is its inverted image? Give a positive length.
    answer: ~s p/(u - p)
    unit: cm
    hint: Find where the image is first. Heights are in the same ratio as distances.
    solution: The mirror equation puts the image <<~u p/(u - p)>> cm away. Multiply the height
      by that distance over <<u>> cm.
    simpler:
      statement: Work out $1/<<p>> - 1/<<u>>$.
      answer: 1/p - 1/u

  - id: double-slit
    title: Two-slit interference
    concepts: [double slit, interference, double-slit experiment]
    difficulty: 2
    bloom: 3
    parameters: l = 450..650 step 25; s = 0.2..0.8; r = 1.5..3.0 step 0.5
    statement: Light of wavelength <<l>> nm passes two slits <<s>> mm apart. How far apart are
      the fringes on a screen <<r>> m away?
    answer: ~l r/(1000 s)
    unit: mm
    hint: From one bright fringe to the next, the two paths differ by one more wavelength.
    solution: The spacing is $\lambda L/d$, with $\lambda = <<l>> \times 10^{-9}$ m and $d =
      <<s>> \times 10^{-3}$ m.
    mistakes:
      - answer: ~l r/s
        code: UNIT_ERROR
        hint: Put every length in metres first.
    simpler:
      statement: What is <<s>> mm in metres?
      answer: 0.001 s
      unit: m

  - id: grating
    title: The diffraction grating
    concepts: [diffraction grating, diffraction]
    difficulty: 3
    bloom: 3
    codes: [UNIT_ERROR]
    parameters: n = 300..600 step 50; l = 450..650 step 25
    statement: Light of wavelength <<l>> nm falls squarely on a grating with <<n>> lines a millimetre.
      At what angle is the second-order maximum?
    answer: ~arcsin(2 l n/10^6)*180/pi
    unit: °
    hint: Find the spacing of the lines. The paths from neighbouring lines differ by a whole
      number of wavelengths.
    solution: The spacing $d$ is <<~10^6/n>> nm, and $d\sin\theta = 2\lambda$ gives $\sin\theta
      = <<~2 l n/10^6>>$.
    mistakes:
      - answer: ~arcsin(l n/10^6)*180/pi
        code: COEFFICIENT_OMISSION
        hint: That is the first order.
    simpler:
      statement: How far apart are lines ruled at <<n>> to the millimetre?
      answer: ~1/n
      unit: mm

  - id: polariser
    title: Polarisation
    concepts: [polarization, polarisation, Malus's law]
    difficulty: 2
    bloom: 2
    parameters: a = one of 20, 25, 30, 35, 40, 50, 55, 60, 65, 70; n = 20..200 step 20
    statement: Polarised light of intensity <<n>> W/m² meets a polariser turned <<a>>° from
      its direction. What intensity gets through?
    answer: ~n cos(a pi/180)^2
    unit: W/m^2
    hint: The polariser passes one component of the field, and intensity goes as the square
      of the field.
    solution: The field is cut by $\cos <<a>>^\circ = <<~cos(a pi/180)>>$, and the intensity
      by the square of that.
    mistakes:
      - answer: ~n cos(a pi/180)
        code: POWER_RULE_ERROR
        hint: Intensity goes as the square of the field.
    simpler:
      statement: What is the cosine of <<a>>°, as a decimal?
      answer: ~cos(a pi/180)
