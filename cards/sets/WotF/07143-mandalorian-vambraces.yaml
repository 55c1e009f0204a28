- name: it goes back to its owner
  p1: {play: [A = character, Mandalorian Vambraces (owner p2 on A)]}
  steps:
    - p1: use Mandalorian Vambraces
  expect: {p2: {hand: [Mandalorian Vambraces]}}

- name: discarded while its action waits in the queue, it stays discarded
  script: |
    card X1 "X"
      event
      cost 0
      play:
        use the action of you.upgrades
        discard you.upgrades
  p1:
    play: [It = 07143 (on Pawn1)]
    hand: [X]
  steps:
    - p1: play X
  expect: {It: in discard}

- name: the reprint takes its die out of the pool
  p1: {play: [It = 20091 (on Pawn1)], pool: [It 1RD]}
  steps:
    - p1: use It
  expect: {It: in hand, p1: {pool: 0}}
