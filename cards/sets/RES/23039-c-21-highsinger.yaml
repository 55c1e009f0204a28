- name: rolling in deals damage, and rerolling does not
  p1: {play: [Highsinger = 23039], hand: [Junk = event]}
  steps:
    - p1: activate Highsinger
    - p2: pass
    - p1: reroll with Junk
  expect: {Pawn2: damage 1}

- name: a Yellow event is replayed and set aside
  p1: {play: [Highsinger = 23039], pool: [Highsinger Sp], discard: [Ploy = yellow event cost 1, Plan = red event], resources: 1}
  steps:
    - p1: [resolve Highsinger Sp, option 2]
  expect: {Ploy: in aside, p1: {resources: 0}}

- name: or a shield is given
  p1: {play: [Highsinger = 23039], pool: [Highsinger Sp]}
  steps:
    - p1: [resolve Highsinger Sp, option 1, pick Pawn1]
  expect: {Pawn1: shields 1}

- name: an effect that rolls its die in deals the damage too
  p1: {play: [It = 23039, Mark = downgrade bounty (on B)], hand: [Wish = 23104], resources: 1}
  p2: {play: [B = character]}
  luck: [1R]
  steps:
    - p1: play Wish
  expect: {B: damage 1, p1: {pool: [It 1R]}}
