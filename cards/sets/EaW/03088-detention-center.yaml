- name: the victim breaks out
  p1: {play: [A = character, It = 03088]}
  p2: {pool: [character 2RD, character 3MD, 1R], play: [B = character]}
  steps:
    - p1: [use It, pick 2RD]
    - p2: [yes]
  expect:
    It: in discard
    p2: {pool: [1R]}

- name: nobody breaks out if the removal was replaced
  p1: {play: [A = character, It = 03088]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -, Pad = 14090 (on B)], pool: [B 2RD]}
  steps:
    - p1: use It
  expect: {It: in play exhausted, Pad: in discard, p2: {pool: 1}, next: p2}
