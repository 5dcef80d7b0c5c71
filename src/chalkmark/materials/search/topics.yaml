# Topics from across a school's and a college's curriculum. A question that is nearer to a topic
# which a course lacks than to the course's own passages probably belongs to another course.
arithmetic:
  - fractions, decimals and percentages
  - ratios and proportions
  - prime numbers, factors and multiples
algebra:
  - solving linear equations and inequalities
  - factoring polynomials and the quadratic formula
  - exponential and logarithmic functions
  - the domain, range, inverse and graph of a function f(x)
geometry:
  - congruent and similar triangles, angles and proofs
  - area, perimeter and volume of shapes
  - trigonometric identities and the unit circle
calculus:
  - limits and continuity of a function f(x)
  - the derivative f'(x) of a function and its tangent line
  - differentiating with the product, quotient and chain rules
  - critical points, concavity, maxima and minima of a function
  - definite integrals, antiderivatives and the area under a curve
  - convergence of sequences, infinite series and Taylor polynomials
  - solving differential equations and initial value problems
  - partial derivatives, gradients and multiple integrals
linear algebra:
  - matrices, row reduction and systems of linear equations
  - span, linear independence, basis and dimension of a vector space
  - determinants, eigenvalues and eigenvectors
  - linear transformations, orthogonality and projections
discrete mathematics:
  - sets, logic, truth tables and proof by induction
  - counting permutations and combinations
  - graphs, vertices, edges and trees
  - groups, rings, fields and modular arithmetic
statistics:
  - probability of events and conditional probability
  - random variables and the normal and binomial distributions
  - mean, median, standard deviation and histograms of a sample
  - hypothesis tests, p-values and confidence intervals
  - correlation and linear regression
physics:
  - velocity, acceleration and projectile motion
  - forces, friction and Newton's laws
  - work, kinetic energy, momentum and collisions
  - torque and rotational motion
  - pressure, buoyancy and the flow of fluids
  - heat, temperature and the laws of thermodynamics
  - electric charge, current, circuits and magnetic fields
  - waves, sound, light and lenses
  - relativity, quantum mechanics and nuclear decay
chemistry:
  - elements, electron configurations and the periodic table
  - ionic and covalent bonds, Lewis structures and molecular shape
  - moles, molar mass and balancing chemical equations
  - acids, bases, pH and the concentration of solutions
  - reaction rates, chemical equilibrium and enthalpy
  - oxidation, reduction and electrochemical cells
  - organic compounds, functional groups and reaction mechanisms
biology:
  - cells, membranes and organelles
  - enzymes, cellular respiration and photosynthesis
  - DNA, genes, proteins, cell division and inheritance
  - evolution, natural selection and species
  - ecosystems, populations and food webs
  - bacteria, viruses, infection and the immune system
  - the structure and reproduction of plants and animals
medicine:
  - bones, muscles, tissues and human anatomy
  - the heart, blood, lungs, kidneys and digestion
  - the nervous system, the brain and hormones
  - diagnosing diseases, drugs and the care of patients
  - nutrition, diet and exercise
earth and space:
  - rocks, minerals, earthquakes and plate tectonics
  - weather, oceans, climate change and pollution
  - planets, moons, stars and galaxies
computing:
  - variables, loops, functions and errors in a computer program
  - classes, objects, lists and strings in a programming language
  - algorithms, data structures and running time
  - databases, tables and SQL queries
  - operating systems, networks, the web and security
  - training machine learning models and neural networks
engineering:
  - stress and strain in beams, structures and materials
  - transistors, digital logic, signals and control systems
economics:
  - supply, demand, prices and market equilibrium
  - firms, costs, competition and monopoly
  - GDP, inflation, unemployment, money and trade
business:
  - accounting, balance sheets and financial statements
  - interest rates, investment, stocks and bonds
  - marketing, management and business strategy
psychology:
  - memory, learning, perception and cognition
  - personality, emotion, mental disorders and therapy
  - child development, teaching and education
society:
  - culture, social class, race, gender and the family
  - government, elections, the constitution and political parties
  - courts, crime, contracts and legal rights
  - countries, cities, population and migration
history:
  - ancient and medieval civilisations and empires
  - revolutions, colonies, slavery and industrialisation
  - the world wars and the twentieth century
humanities:
  - ethics, knowledge and philosophical arguments
  - religions, beliefs and sacred texts
  - characters and themes in novels, plays and poems
  - writing essays, rhetoric and public speaking
  - grammar, vocabulary and foreign languages
  - painting, architecture, film and music
everyday life:
  - sports teams, games and celebrities
  - cooking, shopping, travel and holidays
