- name: an opposing character die goes blank
  p1: {play: [The Inquisitorius], pool: [character 1R]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Foe 3RD, upgrade 2MD]}
  steps:
    - p1: use The Inquisitorius
  expect: {The Inquisitorius: exhausted, p2: {pool: [Foe -, 2MD]}}
