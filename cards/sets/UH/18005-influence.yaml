- name: the opponent may remove a die of the cursed character
  p1: {play: [Witch = character witch, Influence (on Foe)]}
  p2: {play: [Foe = character die 1MD 2MD 3MD 1Sh 1R -], pool: [Foe 3MD, 1R]}
  steps:
    - p1: use Influence
    - p2: option 1
  expect: {Influence: exhausted, p1: {resources: 0}, p2: {pool: [1R]}}

- name: or let you gain a resource
  p1: {play: [Witch = character witch, Influence (on Pawn2)]}
  steps:
    - p1: use Influence
    - p2: option 2
  expect: {p1: {resources: 1}, p2: {resources: 0}}

- name: it needs a witch
  p1: {play: [Influence (on Pawn2)]}
  steps:
    - lacks: [use Influence]

- name: an upgrade die is safe, and the empty option can be taken
  p1: {play: [W = character witch, Influence (on A)]}
  p2: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, U = upgrade die 1MD 2RD 2ID 1Sh 1R - (on A)], pool: [U 2RD]}
  steps:
    - p1: use Influence
    - p2: option 1
  expect: {p1: {resources: 0}, p2: {pool: 1}, Influence: exhausted}
