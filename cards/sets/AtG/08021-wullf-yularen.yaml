- name: a card with a copy in their discard pile is discarded
  p1: {play: [Wullf Yularen]}
  p2: {hand: ["07012", "07116"], discard: ["07012"]}
  steps:
    - p1: [use Wullf Yularen, pick Dark Empowerment]
  expect:
    p2: {hand: [Honed Skills]}

- name: a copy in yours does not count
  p1: {play: [Wullf Yularen], discard: ["07012"]}
  p2: {hand: ["07012"]}
  steps:
    - p1: [use Wullf Yularen]
  expect:
    p2: {hand: 1}
    p1: {sees: 1}

- name: an empty hand cannot be chosen while another has cards
  p1: {play: [It = 08021]}
  p2: {hand: [Dodge], discard: [Dodge]}
  steps:
    - p1: use It
  expect: {p2: {hand: 0}}

- name: he may choose his own player's hand
  p1: {play: [08021], hand: [Dodge], discard: [Dodge]}
  p2: {hand: [Filler]}
  steps:
    - p1: [use Wullf Yularen, pick p1]
  expect: {p1: {hand: 0, discard: 2, sees: 0}}
