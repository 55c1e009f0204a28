- name: your die follows theirs
  p1: {battlefield: Astral Henge, play: [Hero = character die 1MD 2RD 3ID 1Sh 1R -], pool: [Hero 1R]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -], pool: [Foe 3ID, 2R]}
  steps:
    - p1: [use Astral Henge, side 2RD]
  expect: {p1: {pool: [Hero 2RD]}, p2: {pool: [Foe 2RD, 2R]}}

- name: it stays if no side matches in both ways
  p1: {battlefield: Astral Henge, pool: [character 2Sh]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -], pool: [Foe 3ID]}
  steps:
    - p1: [use Astral Henge, side 2RD]
  expect: {p1: {pool: [2Sh]}}

- name: with no opposing die yours does not turn
  p1: {battlefield: 24089, pool: [character 2RD]}
  p2: {pool: [upgrade 1R]}
  steps:
    - p1: use Astral Henge
  expect: {next: p2, p1: {pool: [2RD]}, p2: {pool: [1R]}}
