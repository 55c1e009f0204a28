- name: the Falcon is played from the deck before the first hand is drawn
  setup: true
  p1: {play: [Lando Calrissian], deck: [8x Filler, "19021"]}
  steps:
    - p1: [yes, pick Millennium Falcon]
    - expect: {p1: {play: [Lando Calrissian, Millennium Falcon], hand: 5, deck: 3, resources: 0}}
    - has: [done]

- name: the search can be declined
  setup: true
  p1: {play: [Lando Calrissian], deck: [8x Filler, "19021"]}
  steps:
    - p1: no
    - expect: {p1: {play: [Lando Calrissian], hand: 5, deck: 4}}
    - has: [done]

- name: another card of that title is not found
  setup: true
  script: |
    card X1 "Millennium Falcon"
      unique hero blue support vehicle
      cost 3
  p1: {play: [Lando Calrissian], deck: [8x Filler, X1]}
  steps:
    - p1: yes
    - expect: {p1: {play: [Lando Calrissian], hand: 5, deck: 4}}
    - has: [done]

- name: the search may find nothing though the ship is there
  setup: true
  p1: {play: [Lando Calrissian], deck: [8x Filler, "19021"]}
  steps:
    - p1: [yes, done]
    - expect: {p1: {play: [Lando Calrissian], hand: 5, deck: 4}}
    - has: [done]
