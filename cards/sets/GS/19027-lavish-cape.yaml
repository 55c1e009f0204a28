- name: it gives a shield and may draw a card
  p1: {hand: [Lavish Cape]}
  steps:
    - p1: [play Lavish Cape, yes]
  expect:
    Pawn1: shields 1
    p1: {hand: 1, deck: 9}

- name: the draw can be declined
  p1: {hand: [Lavish Cape]}
  steps:
    - p1: [play Lavish Cape, no]
  expect:
    Pawn1: shields 1
    p1: {hand: 0}

- name: the card is drawn though there is no room for the shield
  p1: {play: [Me = character (shields 3)], hand: [It = 19027]}
  steps:
    - p1: [play It, "yes"]
  expect: {Me: shields 3, p1: {hand: 1}}
