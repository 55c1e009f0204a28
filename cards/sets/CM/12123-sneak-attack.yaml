- name: a red vehicle visits for the round
  p1: {hand: [Attack = 12123, Ship = red support vehicle cost 5, Van = blue support vehicle], resources: 2}
  p2: {claimed: true}
  steps:
    - p1: play Attack
    - expect: {Ship: in play, next: p1 extra}
    - p1: [pass, pass]
    - expect: {Ship: in hand}
    - has: [done]
