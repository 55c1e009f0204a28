- name: he may pilot and activate one of your vehicles
  p1: {play: [Imperial Navy Squad Leader, Jet = support vehicle die 1RD 1RD 1RD 1RD 1RD 1RD, Gun = support die 1R 1R 1R 1R 1R 1R]}
  p2: {play: [Bus = support vehicle die 1R 1R 1R 1R 1R 1R]}
  steps:
    - p1: [activate Imperial Navy Squad Leader, yes]
  expect:
    Jet: exhausted piloted
    Gun: ready
    Bus: ready
    p1: {pool: 2}
    next: p2

- name: piloting can be declined
  p1: {play: [Imperial Navy Squad Leader, Jet = support vehicle die 1RD 1RD 1RD 1RD 1RD 1RD]}
  steps:
    - p1: [activate Imperial Navy Squad Leader, no]
  expect:
    Jet: ready not piloted
    p1: {pool: 1}

- name: he can pilot an exhausted vehicle, which rolls nothing
  p1: {play: [Imperial Navy Squad Leader, Jet = support vehicle die 1RD 1RD 1RD 1RD 1RD 1RD (exhausted)]}
  steps:
    - p1: [activate Imperial Navy Squad Leader, "yes"]
  expect: {Jet: exhausted piloted, p1: {pool: 1}}
