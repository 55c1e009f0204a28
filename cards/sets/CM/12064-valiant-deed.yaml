- name: a mission adds an apprentice die
  luck: [1R]
  p1: {play: [A = character apprentice die 1RD 2RD 3MD 1Sh 1R -, B = character die 1RD 2RD 3MD 1Sh 1R -, Job = plot mission], hand: [Deed = 12064], resources: 1}
  p2: {pool: [upgrade 2RD, character 3RD]}
  steps:
    - p1: [play Deed, "yes"]
  expect: {p1: {pool: [A 1R]}, p2: {pool: [3RD]}}

- name: no mission, no roll
  p1: {play: [A = character apprentice die 1RD 2RD 3MD 1Sh 1R -], hand: [Deed = 12064], resources: 1}
  p2: {pool: [upgrade 2RD]}
  steps:
    - p1: play Deed
  expect: {p1: {pool: 0}, p2: {pool: 0}, next: p2}

- name: no removal, no roll
  p1: {play: [A = character apprentice die 1RD 2RD 3MD 1Sh 1R -, Job = plot mission], hand: [Deed = 12064], resources: 1}
  steps:
    - p1: play Deed
  expect: {p1: {pool: 0}, next: p2}

- name: a gained apprentice subtype counts, and an apprentice support does not
  luck: [1F]
  p1: {play: [A = blue character die 1MD 2MD 1Sh 1R 1F -, Padawan Braid (on A), S = support apprentice die 1MD 2MD 1Sh 1R 1F -, M = plot mission], hand: [It = 12064], resources: 1}
  p2: {pool: [upgrade 2RD]}
  steps:
    - p1: [play It, "yes"]
  expect: {p1: {pool: [A 1F]}, p2: {pool: []}}
