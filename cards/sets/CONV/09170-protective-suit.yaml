- name: only bounties get through
  p1: {play: [A = character, It = 09170 (on A)]}
  p2: {hand: [D = downgrade cost 0, E = downgrade bounty cost 0]}
  turn: p2
  steps:
    - has: [play E]
    - lacks: [play D]

- name: it can be taken back
  p1: {play: [A = character, It = 09170 (on A)]}
  steps:
    - p1: use It
  expect:
    p1: {hand: [It]}

- name: its queued action does not fetch it from the discard pile
  script: |
    card X1 "Fumble"
      event cost 0
      play:
        use the action of you.upgrades
        discard you.upgrades
  p1: {play: [A = character, It = 09170 (on A)], hand: [Fumble]}
  steps:
    - p1: play Fumble
  expect: {It: in discard}

- name: another character is not protected
  turn: p2
  p1: {play: [A = character, B = character, It = 09170 (on A)]}
  p2: {hand: [D = downgrade cost 0]}
  steps:
    - p2: play D
  expect: {D: on B}
