- name: indirect damage is aimed
  p1: {pool: [3ID, 2MD], hand: [Target Intel]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [play Target Intel, pick B]
  expect:
    B: damage 3

- name: a focus that Padmé lets count as indirect damage is aimed too
  source: FAQ, Ataru Strike
  p1: {play: [Padme = 09075], pool: [Padme 3F], hand: [Target Intel]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [play Target Intel, pick B]
  expect:
    B: damage 3

- name: so is a trained trooper's blank, at the value that it is given
  source: FAQ, Ataru Strike
  p1: {play: [T = character trooper die 1MD 2MD 3MD 1Sh 1R -, Advanced Training], pool: [T -], hand: [Target Intel]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [play Target Intel, pick B]
  expect:
    B: damage 1

- name: the die's cost is paid, and its damage may go to an outpost that takes ranged damage
  p1: {hand: [It = 05144], pool: [3ID1], resources: 1}
  p2: {play: [Post = 23023]}
  steps:
    - p1: [play It, pick Post]
  expect: {Post: damage 3, p1: {resources: 0}}
