- name: from hand it shields any blue character and draws nothing
  p1: {play: [Monk = blue character, Rex = red character], hand: [Fear Nothing]}
  p2: {play: [Foe = blue character]}
  steps:
    - p1: play Fear Nothing
    - offers: [pick Monk, pick Foe]
    - p1: pick Monk
    - p2: pass
    - lacks: [renew Fear Nothing]
  expect: {Monk: shields 1, p1: {hand: [], discard: [Fear Nothing]}}

- name: renewed for a resource it also draws, and is set aside
  p1: {play: [Monk = blue character], discard: [Fear Nothing], resources: 1}
  steps:
    - p1: renew Fear Nothing
  expect: {Monk: shields 1, p1: {resources: 0, hand: 1, aside: [Fear Nothing]}}

- name: another card playing it from the discard pile draws too, with nobody to shield
  p1: {play: [Rex = red character], discard: [Fear Nothing], hand: ["Echo = event cost 0; play: play one of you.discard blue"]}
  steps:
    - p1: play Echo
  expect: {p1: {hand: [Filler], discard: [Echo, Fear Nothing]}}

- name: borrowed from an opponent's discard pile, it draws for its player
  p1: {play: [Hag = blue character witch], hand: [21009], resources: 1}
  p2: {discard: [18053]}
  steps:
    - p1: play Magical Ichor
  expect: {Hag: shields 1, p1: {hand: 1}, p2: {hand: 0, discard: [Fear Nothing]}}
