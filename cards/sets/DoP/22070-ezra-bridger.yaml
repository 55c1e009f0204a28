- name: the reroll die is rerolled too, and a card is lost
  luck: [1Sh, 2MD]
  p1: {play: [Ezra Bridger], pool: [Ezra Bridger 2Re]}
  p2: {pool: [3RD], hand: [Filler]}
  steps:
    - p1: [use Ezra Bridger, pick 3RD]
  expect:
    p1: {pool: [Ezra Bridger 2MD]}
    p2: {pool: [1Sh], hand: []}

- name: without such a die no card is lost
  p1: {play: [Ezra Bridger], pool: [Ezra Bridger 1R]}
  p2: {hand: [Filler]}
  steps:
    - p1: use Ezra Bridger
  expect:
    p2: {hand: 1}

- name: the set-up adds the colour blue
  setup: true
  p1: {play: [Ezra Bridger, Ace = character die 9R 9R 9R 9R 9R 9R]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect:
    Ezra Bridger: blue yellow

- name: back from defeat, the character is a new card and not blue
  setup: true
  script: |
    card T1 "Rite"
      plot
      action:
        fallen = defeat you.characters blue
        put fallen into play
  p1: {play: [Ezra Bridger, Ace = character die 9R 9R 9R 9R 9R 9R, Rite]}
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, use Rite]
  expect:
    Ezra Bridger: in play not blue

- name: a die that cannot be rerolled is resolved as usual
  p1: {play: [Ezra Bridger, "Ban = support; ongoing: dice cannot be rerolled"], pool: [Ezra Bridger 2Re]}
  p2: {hand: [Filler]}
  steps:
    - p1: use Ezra Bridger
  expect: {p1: {pool: []}, p2: {hand: []}}

- name: the colour once gained outlasts the loss of his abilities
  setup: true
  p1: {play: [Ezra Bridger, Ace = character die 9R 9R 9R 9R 9R 9R]}
  p2: {deck: [Mind Extraction, 9x Filler]}
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, pass]
    - p2: [play Mind Extraction, pick Ezra Bridger]
  expect:
    Mind Extraction: on Ezra Bridger
    Ezra Bridger: blue yellow

- name: the discard falls on an opponent who has cards
  luck: [1R]
  p1: {play: [It = 22070], pool: [It 2Re]}
  p2: {}
  p3: {hand: [H = event]}
  steps:
    - p1: use It
  expect: {H: in discard, p1: {pool: [It 1R]}}
