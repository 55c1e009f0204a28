- name: one of the host's dice pays to turn its weapon
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, Weapon Master (on A), Gun = upgrade weapon die 1RD 2RD 3MD 1Sh 1R - (on A)], pool: [A -, Gun -, upgrade weapon 1R]}
  steps:
    - p1: use Weapon Master
    - offers: [pick A -, pick Gun -]
    - p1: [pick A -, side 3MD]
  expect:
    p1: {pool: [Gun 3MD, 1R]}
