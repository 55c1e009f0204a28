- name: a witch borrows an event and the opponent's colours
  p1: {play: [Monk = blue character witch], hand: [Magical Ichor], resources: 2}
  p2: {play: [Crook = yellow character], discard: [Deal = 18106, "Con = event cost 2; needs spot yellow character; play: draw 1", Hut = support]}
  steps:
    - p1: play Magical Ichor
    - offers: [pick Deal, pick Con]
    - p1: pick Con
  expect: {p1: {resources: 0, hand: 1}, p2: {discard: 3}}

- name: it needs a witch
  p1: {hand: [Magical Ichor], resources: 1}
  p2: {discard: ["Con = event; play: draw 1"]}
  steps:
    - p1: play Magical Ichor
  expect: {p1: {hand: 0}}

- name: a play restriction is met by spotting the opponent's card, and your own still count
  p1: {play: [Hag = blue character witch], hand: [21009], resources: 1}
  p2: {play: [Foe = red character], discard: ["Loot = event cost 1; needs spot red character; play: gain (count spot character) resources"]}
  steps:
    - p1: play Magical Ichor
  expect: {p1: {resources: 2}, p2: {discard: [Loot]}}
