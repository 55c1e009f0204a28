- name: a red vehicle visits for the round
  p1: {hand: [Attack = 12123, Ship = red support vehicle cost 5, Van = blue support vehicle], resources: 2}
  p2: {claimed: true}
  steps:
    - p1: play Attack
    - expect: {Ship: in play, next: p1 extra}
    - p1: [pass, pass]
    - expect: {Ship: in hand}
    - has: [done]
- name: a vehicle whose cost cannot be decreased is not free
  p1: {hand: [It = 12123, Blizzard 1], resources: 2}
  steps:
    - p1: [play It]
  expect: {Blizzard 1: in hand, next: p1 extra}
- name: a vehicle that left play and came back stays
  p1: {play: [A = character], hand: [It = 12123, V = red support vehicle cost 0, "Back = event; play: return supports to hand"], resources: 2}
  steps:
    - p1: [play It, play Back]
    - p2: pass
    - p1: play V
    - p2: pass
    - p1: pass
  expect: {V: in play, round: 2}
