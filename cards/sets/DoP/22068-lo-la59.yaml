- name: on Leia it gives two shields
  p1: {hand: [LO-LA59], resources: 1, play: [Leia Organa = character]}
  steps:
    - p1: [play LO-LA59, yes, pick Leia Organa]
  expect:
    Leia Organa: shields 2

- name: on anyone it can bury the opponent's top card
  p1: {hand: [LO-LA59], resources: 1}
  p2: {deck: [Tank = support cost 1, Filler]}
  steps:
    - p1: play LO-LA59
    - p2: pass
    - p1: [use LO-LA59, yes]
  expect:
    LO-LA59: exhausted
    p2: {deck: [Filler, Tank]}

- name: the top card is seen and may stay, and an empty deck is passed over
  p1: {play: [A = character, Lola = 22068 (on A)]}
  p2: {deck: [], hand: [Filler]}
  p3: {deck: [Top = event, Next = event]}
  steps:
    - p1: [use Lola, "no"]
  expect: {p1: {sees: [Top]}, p3: {deck: [Top, Next]}}
