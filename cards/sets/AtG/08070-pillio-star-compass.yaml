- name: only the matching side is reached
  p1: {play: [Pillio Star Compass (on Pawn1), A = support die 1Sh 2Sh 1R 2R - -], pool: [Pillio Star Compass 1Sh, A 2R]}
  steps:
    - p1: [use Pillio Star Compass]
  expect: {p1: {pool: [Pillio Star Compass 1Sh, A 1Sh]}}
