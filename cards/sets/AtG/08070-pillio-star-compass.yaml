- name: only the matching side is reached
  p1: {play: [Pillio Star Compass (on Pawn1), A = support die 1Sh 2Sh 1R 2R - -], pool: [Pillio Star Compass 1Sh, A 2R]}
  steps:
    - p1: [use Pillio Star Compass]
  expect: {p1: {pool: [Pillio Star Compass 1Sh, A 1Sh]}}

- name: with its die out of the pool nothing turns
  p1: {play: [08070 (on Pawn1)], pool: [2MD]}
  steps:
    - p1: use Pillio Star Compass
  expect: {p1: {pool: [2MD]}, next: p2}

- name: a modifier matches a plain side
  p1: {play: [08070 (on Pawn1)], pool: [Pillio Star Compass +1R, 2MD]}
  steps:
    - p1: use Pillio Star Compass
  expect: {p1: {pool: [Pillio Star Compass +1R, 1R]}}

- name: with two dice, one of them is matched and not their sum
  p1: {play: [A = character die 1F 2F 1Sh 2Sh 1R -, It = 08070 (dice 2 on A)], pool: [A -, It 1F, It 1Sh]}
  steps:
    - p1: [use It, pick It 1F, pick A -]
  expect: {p1: {pool: [A 1F, It 1F, It 1Sh]}, next: p2}
