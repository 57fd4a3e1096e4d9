import { idShape } from './ids.ts';
import { hasModal } from './sentences.ts';

const ID_NAME =
  /\bid\b|_id$|req(uirement)?id|identifier|编号|编码|标识|^(issue )?key$|^ref(erence)?\.?$|^tag$/i;
const SERIAL_NAME = /#|\b(no|nr|num|number)\b|^s\/?n$|序号|^req(uirement|t)?\.?$/i;
/** The id of something else: a parent, a test, or the document itself. */
const OTHER_ID_NAME =
  /parent|trace|related|source|link|depend|\btest|\btc\b|^doc|project|version|revision|hazard|risk|父|关联|来源|测试|文档|文件|项目|版本/i;
const DATA_NAME =
  /code|error|status|priority|level|model|part|sku|port|pin\b|key|field|name|date|value|term|standard|format|size|码|级|键|字段|型号|名|术语/i;
/** Best first: a sheet with both "Summary" and "Description" states its requirements in the second. */
const STATEMENT_NAMES = [
  /^(the )?(\w+ )?(requirements?|req\.?)( (text|statement|description|details?))?$|statement|^(user )?story$|^(需求|功能)(描述|内容|说明|详情)?$|^用户故事$/i,
  /descri|^(text|details?|content|rule|specification)$|描述|^内容$|^要求$|^规则$/i,
  /criteri|准则|标准|说明|summary|title/i,
];
const OTHER_NAMES =
  /^(name|type|priority|status|notes?|comments?|remarks?|module|feature|category|owner|rationale|(field|column)( name)?|data type|constraints?|role|名称|(数据)?类型|优先级|状态|备注|模块|字段(名称?)?|约束)$/i;

const RANGE = /^\d+ ?[-–~] ?\d+$/;
const MODULE_NAME = /^(modules?|epic|(functional )?area|subsystem|(所属|功能|一级)?模块|子系统)$/i;

function plain(name: string): string {
  return name.replace(/\s+/g, ' ').replace(/\s?[:：*]$/, '');
}

export function isIdName(name: string): boolean {
  return name.length <= 40 && ID_NAME.test(plain(name)) && !OTHER_ID_NAME.test(name);
}

export function isSerialName(name: string): boolean {
  return name.length <= 40 && SERIAL_NAME.test(plain(name)) && !OTHER_ID_NAME.test(name);
}

/** How well a name suits the cell that states a requirement: 0 is best, and -1 not at all. */
export function statementRank(name: string): number {
  return name.length > 40 ? -1 : STATEMENT_NAMES.findIndex((pattern) => pattern.test(plain(name)));
}

export function isColumnName(cell: string): boolean {
  const known = isIdName(cell) || isSerialName(cell) || statementRank(cell) >= 0 || OTHER_NAMES.test(cell);
  return known && !hasModal(cell) && !idShape(cell);
}

/** The ids in a cell, one a line. A line that ends in a hyphen or a dot was only wrapped. */
export function idLines(cell: string): string[] {
  return cell
    .replace(/([-_/])\n|(?<=\p{L})(\.)\s*\n(?=\p{Ll})/gu, '$1$2')
    .split('\n')
    .filter((line) => line.trim() !== '');
}

interface Column {
  index: number;
  name: string;
  cells: string[];
}

function share(cells: string[], test: (cell: string) => boolean): number {
  return cells.filter(test).length / Math.max(cells.length, 1);
}

function shapeShare({ cells }: Column, shapes: string[]): number {
  return share(cells, (cell) => shapes.includes(idShape(idLines(cell)[0] ?? '') ?? ''));
}

function isDistinct({ cells }: Column): boolean {
  return new Set(cells).size > cells.length / 2;
}

function findIdColumn(columns: Column[]): Column | undefined {
  const unnamed = columns
    .slice(0, 2)
    .filter(({ name }) => !OTHER_ID_NAME.test(name) && !DATA_NAME.test(name));
  const named = columns.filter(({ name }) => isIdName(name));
  const serial = columns.filter(({ name }) => isSerialName(name));
  return (
    [...named, ...serial].find(
      (column) => shapeShare(column, ['coded', 'dotted']) >= 0.5 && isDistinct(column),
    ) ??
    named.find(({ cells }) => share(cells, (cell) => /^\S{1,40}$/.test(cell)) >= 0.5) ??
    unnamed.find((column) => shapeShare(column, ['coded']) >= 0.6 && isDistinct(column)) ??
    serial.find((column) => shapeShare(column, ['number', 'coded']) >= 0.6) ??
    unnamed.find(
      (column) => column.index === 0 && !column.name && shapeShare(column, ['number', 'dotted']) >= 0.6,
    )
  );
}

function averageLength({ cells }: Column): number {
  return cells.reduce((sum, cell) => sum + cell.length, 0) / Math.max(cells.length, 1);
}

function findStatementColumn(columns: Column[], hasId: boolean): Column | undefined {
  const prose = columns.filter((column) => shapeShare(column, ['coded', 'number']) < 0.5);
  const rank = ({ name }: Column): number => (statementRank(name) + 4) % 4;
  const byName = prose.toSorted((a, b) => rank(a) - rank(b) || averageLength(b) - averageLength(a));
  const worded = byName.find(({ cells }) => share(cells, hasModal) >= 0.5);
  const [best] = byName;
  if (hasId) {
    return worded && best && averageLength(best) < averageLength(worded) / 2 ? worded : best;
  }
  // In a table of fields or roles, a description makes sense only beside the name in the first column.
  const standsAlone =
    worded && (rank(worded) === 0 || share(worded.cells, (cell) => /\bshall\b/i.test(cell)) >= 0.5);
  if (standsAlone) {
    return worded;
  }
  return best && (rank(best) === 0 || prose.length === 1) && averageLength(best) >= 12 ? best : undefined;
}

export interface Roles {
  module?: number;
  id?: number;
  statement?: number;
}

/** Which column holds the ids, and which the statements: by the names where they tell, else by the cells. */
export function columnRoles(names: string[], rows: string[][]): Roles {
  const columns = names
    .map((name, index) => ({ index, name, cells: rows.flatMap((row) => row[index] || []) }))
    .filter(({ cells }) => cells.length > 0);
  const id = findIdColumn(columns);
  const others = columns.filter((column) => column !== id);
  const coded = id !== undefined && (isIdName(id.name) || shapeShare(id, ['coded', 'dotted']) >= 0.5);
  // In a table that is looked up by a range, the description means nothing without that range.
  const isLookup =
    share(columns[0]?.cells ?? [], (cell) => RANGE.test(cell)) >= 0.5 && !isIdName(names[0] ?? '');
  const statement =
    isLookup && !coded && !rows.flat().some(hasModal) ? undefined : findStatementColumn(others, coded);
  const module = others.find((column) => column !== statement && MODULE_NAME.test(plain(column.name)));
  return { id: id?.index, statement: statement?.index, module: statement && module?.index };
}
