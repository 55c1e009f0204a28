- name: uses their die
  p1: {pool: [yellow character 1R], play: [A = character], hand: [It = 03110], resources: 5}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [pick B]
  expect:
    B: damage 2
    p1: {pool: []}
    p2: {pool: []}

- name: you pay the cost of their die, and its disrupt hits them
  p1: {play: [A = yellow character die 1MD 1RD 1Sh 1R 1F -], hand: ["03110"], pool: [A 1MD], resources: 4}
  p2: {pool: [2Dr1], resources: 3}
  steps:
    - p1: play Double-Cross
  expect:
    p1: {resources: 1, pool: []}
    p2: {resources: 1, pool: []}

- name: their special works for you
  p1: {play: [A = yellow character die 1MD 1RD 1Sh 1R 1F -], hand: ["03110"], pool: [A 1MD], resources: 2}
  p2: {play: ["B = character die 1MD 1RD 1Sh 1R Sp -; special: gain 2 resources"], pool: [B Sp, +1R]}
  steps:
    - p1: play Double-Cross
  expect:
    p1: {resources: 2}
    p2: {resources: 0, pool: [+1R]}

- name: an opponent's trooper blank is worth 1 to a player with Advanced Training
  p1: {play: [A = character, Advanced Training], pool: [yellow character 1R], hand: [Double-Cross], resources: 2}
  p2: {play: [T = character trooper die 1MD 2MD 3MD 1Sh 1R -], pool: [T -]}
  steps:
    - p1: play Double-Cross
  expect:
    p2: {pool: []}
    T: damage 1
