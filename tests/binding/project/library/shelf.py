def data():
    return "সংখ্যা 7"
