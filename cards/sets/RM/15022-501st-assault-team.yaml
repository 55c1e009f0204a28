- name: activating it may set up an E-Web and take the battlefield
  p1: {play: [Team = 15022]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [activate Team, "yes", "yes"]
  expect: {E-Web Emplacement: in play ready controller p1, battlefield: p1}

- name: it may give the battlefield away, with no E-Web
  p1: {play: [Team = 15022], battlefield: Field = battlefield}
  steps:
    - p1: [activate Team, "no", "yes"]
  expect: {battlefield: p2, p1: {play: 2}}
