# What would this balance update do to the field? A folder of lists works here too.
kind: update
decks: [standard]
format: ARHS
new_format: formats/spring.yaml
games: 500 # for each pairing
