- name: it gains the cost of any support or upgrade
  p1: {play: [A = yellow character, Gun = upgrade cost 2 (on A)], hand: [First Claim], resources: 9}
  p2: {play: [Tank = support cost 5]}
  steps:
    - p1: play First Claim
    - offers: [pick Gun, pick Tank]
    - p1: pick Tank
  expect:
    p1: {resources: 11}

- name: it needs a yellow character
  p1: {hand: [First Claim], resources: 9}
  p2: {play: [Tank = support cost 5]}
  steps:
    - p1: play First Claim
  expect:
    p1: {resources: 6}

- name: downgrades and cards out of play are left out
  p1: {play: [Me = yellow character, Mark = downgrade cost 5 (on Pawn2)], hand: [First Claim], resources: 3, discard: [Wreck = support cost 6]}
  p2: {play: [Gun = upgrade cost 2 (on Pawn2)]}
  steps:
    - p1: play First Claim
  expect: {p1: {resources: 2}}
