export default {
  "import.badge": "Zaimportowana",
  "import.checking": "Sprawdzanie partii…",
  "import.hint":
    "Obejrzyj partię pobraną z dowolnego serwera Warren. Przechowujemy 20 ostatnich i żadna nie liczy się do wyników.",
  "import.load": "Wczytaj plik partii",
  "import.none": "Nie masz zaimportowanych partii.",
  "matches.imported": "Zaimportowane",

  "proof.checking": "Sprawdzanie kości…",
  "proof.details": "Szczegóły",
  "proof.false": "Zapis jest niezgodny z zasadami",
  "proof.hash": "Skrót ziarna",
  "proof.hash-live": "Ten skrót wiąże serwer. Po partii serwer ujawnia ziarno, a powtórka je sprawdza.",
  "proof.hash-noted": "Skrót, który ta przeglądarka widziała podczas partii",
  "proof.hash-seen": "Ta przeglądarka widziała taki sam podczas partii.",
  "proof.hash-unseen": "Ta przeglądarka nie widziała trwającej partii. Kto ją widział, może porównać skrót ze swoim.",
  "proof.imported":
    "Ta partia pochodzi z pliku. Zgadza się z zasadami i z własnym ziarnem, co nie dowodzi, gdzie ani przez kogo została rozegrana.",
  "proof.no-numbers": "Żaden gracz nie podał liczby, więc rzuty pochodzą z samego ziarna.",
  "proof.number": "Liczba gracza {name}",
  "proof.other-seed": "To nie jest obiecane ziarno",
  "proof.recomputed": "Serwer rozegrał partię ponownie i otrzymał te same zdarzenia. Wpisy: {inputs}. Rzuty: {rolls}.",
  "proof.seed": "Ziarno",
  "proof.sent-here": "Wysłała ją ta przeglądarka.",
  "proof.stirred": "Rzuty, na które wpłynęła: {stirred} z {rolls}.",
  "proof.title": "Dowód uczciwości kości",
  "proof.true": "Wszystkie rzuty się zgadzają",
  "proof.true-no-dice": "Wszystkie ruchy się zgadzają",
  "proof.unused": "Liczby wysłanej przez tę przeglądarkę nie ma w zapisie",
  "proof.unused-hint": "To normalne, jeśli partię otwarto najpierw na innym urządzeniu.",
  "proof.without-you": "Zgadza się, ale bez liczby z tej przeglądarki",
  "proof.yourself": "Sprawdź samodzielnie",
  "proof.yourself-hint": "Pobierz partię i uruchom to polecenie, a nie trzeba będzie wierzyć serwerowi na słowo.",

  "replay.link": "Link do tego momentu",
  "replay.still-secret":
    "Jeden z graczy tej partii nadal gra w turnieju, więc to, co przyniósł, pozostaje tajemnicą. Jego widok, widok bez tajemnic, pobieranie i sprawdzenie kości będą dostępne, gdy skończy.",
};
