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
