// The page's words. Its English ones stand in page.html, in elements whose `data-say` is their key.

const english = {
  line: "Line",
  column: "Column",
  cell: "Cell",
  tooLarge: "The file cannot be read, or passes this page's limit of 64 MiB. The command takes larger ones.",
  badSide: "The side must be odd, and at most 9,999,999 here. The queries above take larger ones.",
  outside: "That cell is outside the grid.",
  noGoal: "Type a goal",
  copied: "The link is copied.",
  noFileLink: "A link can carry a typed model, but not an attached file.",
  noPuzzleLink: "This looks like a puzzle input, which Advent of Code asks you not to share.",
};

const portuguese: Record<keyof typeof english, string> & Record<string, string | undefined> = {
  line: "Linha",
  column: "Coluna",
  cell: "Célula",
  tooLarge:
    "O arquivo não pode ser lido, ou passa do limite de 64 MiB desta página. O comando aceita maiores.",
  badSide: "O lado deve ser ímpar, e aqui vai até 9.999.999. As consultas acima aceitam lados maiores.",
  outside: "Essa célula fica fora da grade.",
  noGoal: "Digite uma meta",
  copied: "Link copiado.",
  noFileLink: "Um link leva um modelo digitado, mas não um arquivo anexado.",
  noPuzzleLink: "Isto parece uma entrada de quebra-cabeça, que o Advent of Code pede para não compartilhar.",

  tagline: "Respostas exatas, na ida e na volta",
  otherLanguage: "English",
  spiral: "Espiral",
  seek: "Atingir meta",
  working: "Calculando…",
  stop: "Parar",
  stopped: "Parado. Altere algo para tentar de novo.",
  open: "Abrir arquivo",
  attached: "Anexado até você recarregar ou fechar a página.",
  detach: "Voltar ao texto",
  steps: "Ver os passos",
  puzzle: "Sua entrada",
  puzzleHelp: "Advent of Code 2022, dia 21. Cole ou arraste a sua entrada para cá.",
  part1: "Parte 1: o que root grita",
  part2: "Parte 2: o que você deve gritar",
  rejected: "Por que minha resposta foi recusada?",
  guess: "Sua resposta para a parte 2",
  queries: "Consultas",
  queriesHelp: "UVa 10920. Uma por linha: o lado da grade, que é ímpar, e o número de uma célula.",
  reverse: "Ao contrário: lado, linha e coluna dão a célula",
  answers: "Respostas",
  explore: "A grade",
  side: "Lado",
  find: "Célula",
  first: "Primeiro passo",
  north: "Norte",
  east: "Leste",
  south: "Sul",
  west: "Oeste",
  start: "Centro",
  clockwise: "Sentido horário",
  primes: "Primos",
  gridHelp: "Arraste para mover, e role ou pince para ampliar. No teclado: setas, + e −.",
  zoomIn: "Ampliar",
  zoomOut: "Reduzir",
  model: "Modelo",
  modelHelp: "Uma fórmula por linha, como total: preço * 3. Ou arraste uma planilha .xlsx para cá.",
  examples: "Exemplos…",
  loan: "A taxa de um empréstimo",
  breakEven: "O preço de equilíbrio",
  grossPay: "O salário bruto",
  rateOfReturn: "Taxas de retorno",
  pipeFriction: "O atrito em um tubo",
  back: "Voltar ao meu modelo",
  backToText: "Voltar ao meu texto",
  share: "Copiar link",
  goal: "Meta",
  unknown: "Alterando",
  options: "Opções",
  min: "No mínimo",
  max: "No máximo",
  step: "Em passos de",
  maximize: "Maximizar",
  minimize: "Minimizar",
  nearest: "Só a solução mais próxima",
  percent: "Em porcentagem",
  places: "Casas decimais",
  decimal: "Separador decimal",
  undeclared: "Nenhum",
  point: "Ponto: 1,234.50",
  comma: "Vírgula: 1.234,50",
  settings: "E se (x=1; …)",
  sheet: "Aba da planilha",
  solutions: "Todas as soluções",
  plot: "Os dois lados da meta em função da incógnita, com as soluções marcadas",
  values: "Valores, antes de atingir a meta",
  close: "Fechar",
  gridOnly: "Estes ajustes valem só para a grade, e não para as consultas acima.",
  table: "Uma resposta para cada linha de um CSV",
  tableHelp: "Cada coluna com um nome do modelo define esse nome.",
  openRows: "Abrir CSV",
  download: "Baixar as respostas",
  unsaved: "Este navegador não deixa a página guardar o seu texto.",
  private: "Tudo é calculado neste aparelho, e nada é enviado. As mensagens do programa são em inglês.",
  licences: "Licenças",
};

const originals = new Map<Element, string>();

export const isPortuguese = (): boolean => document.documentElement.lang === "pt-BR";

export function say(key: keyof typeof english): string {
  return (isPortuguese() ? portuguese : english)[key];
}

/** A `data-say-as` names the attribute that has the words. */
export function translate(language: string): void {
  document.documentElement.lang = language.startsWith("pt") ? "pt-BR" : "en";
  for (const element of document.querySelectorAll<HTMLElement>("[data-say]")) {
    const { say: key = "", sayAs: attribute } = element.dataset;
    const original =
      originals.get(element) ?? (attribute ? element.getAttribute(attribute) : element.textContent) ?? "";
    originals.set(element, original);
    const words = (isPortuguese() ? portuguese[key] : undefined) ?? original;
    if (attribute) element.setAttribute(attribute, words);
    else element.textContent = words;
  }
}
