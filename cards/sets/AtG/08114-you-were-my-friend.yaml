- name: more blue may remove it
  p1: {play: [A = blue character], hand: [You Were My Friend], resources: 1}
  p2: {pool: [character 2R, 3R]}
  steps:
    - p1: [play You Were My Friend, side 1MD, yes]
  expect: {p2: {pool: [3R]}}

- name: a tie only turns
  p1: {hand: [You Were My Friend], resources: 1}
  p2: {pool: [character 2R]}
  steps:
    - p1: [play You Were My Friend, side 1MD]
  expect: {p2: {pool: [1MD]}, next: p2}

- name: a plot and a downgrade count, and beating one of two opponents is enough
  p1: {play: [P = blue plot, D = blue downgrade (on B)], hand: [It = 08114], resources: 1}
  p2: {play: [B = blue character die 1RD 2MD 1F 1Sh 1R -]}
  p3: {play: [C = blue character die 1RD 2MD 1F 1Sh 1R -, S = blue support], pool: [C 2MD]}
  steps:
    - p1: [play It, side 1R, yes]
  expect: {p3: {pool: 0}}

- name: a die whose turn and then removal are replaced may still be removed
  p1: {play: [A = character scoundrel die 1RD 2RD 3RD 1Sh 1R -, Pad = 14090 (on A), X = blue support, Y = blue support, Z = blue support], pool: [A 1R], hand: [It = 08114], resources: 1}
  p2: {play: [Sith = blue character, Choke = 24015 (on Sith)]}
  steps:
    - p1: [play It, side -]
    - p2: "yes"
    - p1: "yes"
  expect: {Pad: in discard, p1: {pool: []}, next: p2}
