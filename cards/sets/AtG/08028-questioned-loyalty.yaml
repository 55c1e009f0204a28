- name: every copy of the named card goes
  p1: {pool: [1Dc], hand: [Questioned Loyalty], resources: 9}
  p2: {hand: [2x Dodge, Take Cover]}
  steps:
    - p1: [play Questioned Loyalty, name Dodge]
  expect:
    p2: {hand: [Take Cover]}
    p1: {sees: [Take Cover]}

- name: it needs a discard showing
  p1: {hand: [Questioned Loyalty], pool: [1R]}
  p2: {pool: [1Dc]}
  steps:
    - lacks: [play Questioned Loyalty]

- name: a wrong guess still shows the hand
  p1: {hand: [It = 08028], pool: [+1Dc]}
  p2: {hand: [Dodge], deck: [Take Cover]}
  steps:
    - p1: [play It, name Take Cover]
  expect: {p2: {hand: [Dodge], deck: [Take Cover]}, p1: {sees: [Dodge]}}
