- name: an opposing character die goes blank
  p1: {play: [The Inquisitorius], pool: [character 1R]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Foe 3RD, upgrade 2MD]}
  steps:
    - p1: use The Inquisitorius
  expect: {The Inquisitorius: exhausted, p2: {pool: [Foe -, 2MD]}}

- name: an upgrade's die and your own are not turned
  p1: {play: [The Inquisitorius, A = character die 1R 1R 1R 1R 1R -], pool: [A 1R]}
  p2: {play: [B = character die 2RD 1R 1R 1R 1R -, Gun = upgrade die 1RD 1R 1R 1R 1R - (on B)], pool: [B 2RD, Gun 1RD]}
  steps:
    - p1: use The Inquisitorius
  expect: {p1: {pool: [A 1R]}, p2: {pool: [B -, Gun 1RD]}}
