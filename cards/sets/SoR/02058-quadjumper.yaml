- name: trades up to another support
  p1: {play: [A = character, It = 02058], resources: 1, hand: [S = support cost 4, U = upgrade cost 0]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It]
  expect:
    S: in play
    It: in discard
    p1: {resources: 0}

- name: back in the hand while its action waits in the queue, it cannot pay
  p1:
    play: [A = character, It = 02058]
    hand: [Relay]
  script: |
    card X1 "Relay"
      event cost 0
      play:
        use the action of you.supports
        return you.supports to hand
  steps:
    - p1: play Relay
  expect:
    It: in hand
    p1: {discard: [Relay]}

- name: it works while exhausted, and the rest of the cost is paid
  p1: {play: [Quadjumper (exhausted)], hand: [A = support cost 4, B = support cost 5, C = upgrade], resources: 1}
  steps:
    - p1: use Quadjumper
  expect: {A: in play, Quadjumper: in discard, p1: {resources: 0}}
