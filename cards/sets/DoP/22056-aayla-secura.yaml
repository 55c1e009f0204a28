- name: she rolls in a clone's die and may reroll it
  luck: [1R, 2RD]
  p1: {play: [Aayla Secura]}
  steps:
    - p1: [use Aayla Secura, yes]
  expect:
    p1: {pool: [Clone Trooper 2RD]}

- name: the set-up adds the colour blue
  setup: true
  p1: {play: [Aayla Secura, Ace = character die 9R 9R 9R 9R 9R 9R]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect:
    Aayla Secura: blue red

- name: back from defeat, the character is a new card and not blue
  setup: true
  script: |
    card T1 "Rite"
      plot
      action:
        fallen = defeat you.characters blue
        put fallen into play
  p1: {play: [Aayla Secura, Ace = character die 9R 9R 9R 9R 9R 9R, Rite]}
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, use Rite]
  expect:
    Aayla Secura: in play not blue

- name: the clone's die is a red trooper's, and the reroll is optional
  p1: {play: [22056], hand: ["Drill = event; play: remove you.pool red trooper character"]}
  luck: [1R]
  steps:
    - p1: [use Aayla Secura, "no"]
    - expect: {p1: {pool: 1}}
    - p2: pass
    - p1: play Drill
  expect: {p1: {pool: 0}}

- name: she stays blue after losing her abilities
  setup: true
  p1: {play: [It = 22056, Ace = character die 9R 9R 9R 9R 9R 9R]}
  p2: {deck: [Mind Extraction, 9x Filler]}
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, pass]
    - p2: [play Mind Extraction, pick It]
  expect: {Mind Extraction: on It, It: blue red}
