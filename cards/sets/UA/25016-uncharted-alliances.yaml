- name: a blue character turns a creature die
  p1: {play: [Hero = blue character], hand: [Uncharted Alliances], resources: 1}
  p2: {pool: [support creature 3MD, character 2RD]}
  steps:
    - p1: [play Uncharted Alliances, side 1R]
  expect: {p2: {pool: [1R, 2RD]}, next: p2}

- name: a creature turns a character die
  p1: {play: [Cat = support creature], hand: [Uncharted Alliances], resources: 1}
  p2: {pool: [support creature 3MD, character 2RD]}
  steps:
    - p1: [play Uncharted Alliances, side 1R]
  expect: {p2: {pool: [3MD, 1R]}, next: p2}

- name: Grogu and a creature turn one die each
  p1: {play: [Grogu = 24077, Cat = support creature], hand: [Uncharted Alliances], resources: 1}
  p2: {pool: [support creature 3MD, character 2RD]}
  steps:
    - p1: [play Uncharted Alliances, side 1R, side 1Sh]
  expect:
    p2: {pool: [1R, 1Sh]}

- name: in the older editions, the second spot failing spoils the first turn too
  rules: ffg-revised
  p1: {play: [Hero = blue character], hand: [Uncharted Alliances], resources: 1}
  p2: {pool: [support creature 3MD]}
  steps:
    - p1: play Uncharted Alliances
  expect:
    p2: {pool: [3MD]}
    next: p2
