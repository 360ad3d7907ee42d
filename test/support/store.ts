import { PutItemCommand, paginateScan } from "@aws-sdk/client-dynamodb";

export async function scan(TableName, client) {
  const items = [];
  for await (const { Items } of paginateScan({ client }, { TableName })) items.push(...Items);
  return items;
}

export async function putAll(TableName, client, items) {
  for (const Item of items) await client.send(new PutItemCommand({ TableName, Item }));
}

export async function copyTable(name, from, to) {
  await putAll(name, to, await scan(name, from));
}

export async function logItems(id, client) {
  return (await scan("log", client)).filter(({ game }) => game.S === id);
}
