from initialisation.log import note

VALUE = note("late, from inside a function")
