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
