- name: "cards ready, dice return, income comes and tokens stay"
  source: Part 5, Upkeep phase
  p1:
    play: [Ace = character die 2RD 1MD 1F 1Sh 1R - (exhausted damage 2 shields 1), Hat = upgrade (exhausted on Ace), Tent = support (exhausted)]
    pool: [Ace 2RD]
    resources: 3
  steps:
    - p1: pass
    - p2: pass
  expect:
    Ace: ready damage 2 shields 1 dice 1
    Hat: ready
    Tent: ready
    p1: {pool: [], resources: 5, hand: 5}
    p2: {resources: 2}

- name: discards come before the draw
  source: Part 5, Upkeep phase
  p1: {hand: [Dud = event, Gem = event, Junk = event], deck: [4x New = event, Last = event]}
  steps:
    - p1: pass
    - p2: pass
    - p1: [pick Dud, pick Junk]
  expect:
    p1: {hand: [Gem, 4x New], discard: [Dud, Junk], deck: [Last]}

- name: "a hand over its size is kept, and draws nothing"
  source: Part 5, Upkeep phase
  p1: {hand: [7x Filler]}
  steps:
    - p1: pass
    - p2: pass
    - p1: done
  expect:
    p1: {hand: 7, deck: 10}

- name: "a short deck is drawn out, and the discard pile stays"
  source: Part 5, Upkeep phase
  p1: {deck: [2x Filler], discard: [3x Filler]}
  steps:
    - p1: pass
    - p2: pass
  expect:
    p1: {hand: 2, discard: 3}
    round: 2
    next: p1

- name: the battlefield's controller discards first
  source: Part 5, Upkeep phase
  p1: {hand: [Filler]}
  p2: {hand: [Filler], controls: true}
  steps:
    - p1: pass
    - p2: [pass, done]
    - p1: done
  expect:
    next: p2
