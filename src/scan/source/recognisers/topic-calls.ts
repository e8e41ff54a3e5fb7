import type { Slot } from '../syntax/arguments';

export interface TopicCall {
  role: 'produce' | 'consume';
  call: RegExp;
  /** Needed unless the file imports the broker's client. `true` when the name of the call is telling enough. */
  owner?: RegExp | true;
  /** Needed even then, where the name of the call is an everyday word. */
  strictOwner?: RegExp;
  annotation?: true;
  /** Where the topic is; the first slot that holds a known text wins. `type` is the class of the event or job. */
  name: readonly Slot[] | 'type' | 'owner' | 'subject';
}

export interface Broker {
  /** The catalog's id. Left out where the code does not say which broker carries the message. */
  tech?: string;
  imports?: RegExp;
  calls: TopicCall[];
}

const TOPIC = /^([tT]opics?|topicPattern|GroupTopics)$/;
const ROUTING_KEY = /^(routing_?[kK]ey|key)$/;
const QUEUE = /^([qQ]ueues?|[qQ]ueue_?[nN]ames?|[qQ]ueue_?[uU]rl)$/;
const VALUE = /^(value|destination|name)$/;
const BUS = /([bB]us|[bB]roker|[pP]ublisher|[pP]ub_?[sS]ub|[pP]roducer|[pP]ublishEndpoint|(?<!en)[qQ]ueue|\bmq)$/;

/** The first row that fits a call wins. */
export const BROKERS: Broker[] = [
  {
    tech: 'kafka',
    imports: /kafka|sarama|franz-go/i,
    calls: [
      { role: 'consume', call: /^KafkaListener$/, owner: true, name: [TOPIC] },
      { role: 'produce', call: /^KafkaClient$/, annotation: true, owner: true, name: [] },
      { role: 'produce', call: /^(send|sendDefault|emit)$/, strictOwner: /kafka\w*$/i, owner: true, name: [0, TOPIC] },
      {
        role: 'produce',
        call: /^(send|sendBatch|send_and_wait|[pP]roduce\w*)$/,
        strictOwner: /(producer|template)\w*$/i,
        name: [0, TOPIC],
      },
      {
        role: 'produce',
        call: /^(ProducerRecord|ProducerMessage|Writer|WriterConfig)$/,
        strictOwner: /^(sarama|kafka|)$/,
        name: [TOPIC, 0],
      },
      { role: 'produce', call: /^to$/, strictOwner: /Record$/, name: [0] },
      {
        role: 'consume',
        call: /^([sS]ubscribe(Topics)?|ConsumePartition|(AIO)?KafkaConsumer|ReaderConfig|ConsumeTopics)$/,
        name: [0, TOPIC],
      },
      { role: 'consume', call: /^Consume$/, strictOwner: /(group|client)$/i, name: [1] },
    ],
  },
  {
    tech: 'rabbitmq',
    imports: /amqp|rabbit|pika|bunny|lapin/i,
    calls: [
      { role: 'consume', call: /^Rabbit(Listener|Subscribe)$/, owner: true, name: [ROUTING_KEY, QUEUE] },
      {
        role: 'produce',
        call: /^(convertAndSend|send)$/,
        strictOwner: /(rabbit|amqp)\w*$/i,
        owner: true,
        name: [1, 0],
      },
      {
        role: 'produce',
        call: /^[bB]asic_?[pP]ublish(Async)?$/,
        owner: true,
        name: [ROUTING_KEY, 2, 1, /^exchange$/, 0],
      },
      { role: 'produce', call: /^PublishWith(DeferredConfirmWith)?Context$/, owner: true, name: [2, 1] },
      {
        role: 'produce',
        call: /^[pP]ublish$/,
        strictOwner: /(channel|\bch|chan|exchange|amqp\w*)$/i,
        owner: /channel$/i,
        name: [ROUTING_KEY, 1, 0],
      },
      { role: 'produce', call: /^sendToQueue$/, owner: true, name: [0] },
      { role: 'consume', call: /^[bB]asic_?[cC]onsume(Async)?$/, owner: true, name: [QUEUE, 0] },
      { role: 'consume', call: /^[cC]onsume(WithContext)?$/, owner: /channel$/i, name: [0, 1] },
      { role: 'consume', call: /^QueueBind$/, owner: true, name: [ROUTING_KEY, 1] },
      { role: 'consume', call: /^(bindQueue|queue_?[bB]ind|QueueBindAsync)$/, owner: true, name: [ROUTING_KEY, 2] },
    ],
  },
  {
    tech: 'nats',
    imports: /(^|[/.@])nats\b/i,
    calls: [
      { role: 'produce', call: /^[pP]ublish(Async|Msg)?$/, owner: /\b(nc|nats\w*)$/, name: [0, 1] },
      {
        role: 'consume',
        call: /^(Queue|Chan|Pull|pull_)?[sS]ubscribe(Sync|Async)?$/,
        owner: /\b(nc|nats\w*)$/,
        name: [0],
      },
    ],
  },
  {
    tech: 'mqtt',
    imports: /mqtt/i,
    calls: [
      { role: 'produce', call: /^[pP]ublish(Async)?$/, owner: /mqtt\w*$/i, name: [0] },
      { role: 'consume', call: /^[sS]ubscribe(Async)?$/, owner: /mqtt\w*$/i, name: [0] },
    ],
  },
  {
    tech: 'sqs',
    imports: /sqs/i,
    calls: [
      { role: 'produce', call: /^SendMessage(Batch)?(Command|Request|Input)$/, name: [QUEUE] },
      {
        role: 'produce',
        call: /^(send_message(_batch)?|sendMessage)$/,
        strictOwner: /(sqs\w*|queue)$/i,
        owner: /sqs/i,
        name: [QUEUE],
      },
      {
        role: 'consume',
        call: /^(ReceiveMessage(Command|Request|Input)|receive_messages?|receiveMessage)$/,
        owner: /sqs|queue$/i,
        name: [QUEUE],
      },
      { role: 'consume', call: /^SqsListener$/, owner: true, name: [0, VALUE, QUEUE] },
    ],
  },
  {
    tech: 'sns',
    imports: /\bsns\b|SimpleNotificationService/i,
    calls: [
      {
        role: 'produce',
        call: /^(publish|Publish(Command|Request|Input))$/,
        owner: /sns\w*$/i,
        name: [/^[tT]opic_?[aA]rn$/],
      },
    ],
  },
  {
    tech: 'pubsub',
    imports: /google.*pub_?sub/i,
    calls: [
      { role: 'produce', call: /^([tT]opic|topic_path)$/, name: [1, 0] },
      { role: 'consume', call: /^([sS]ubscription|subscription_path)$/, name: [1, 0] },
    ],
  },
  {
    imports: /^rhea|go-amqp|service-?bus|event-?hubs?/i,
    calls: [
      { role: 'produce', call: /^(open_sender|([cC]reate|New)Sender|get_(queue|topic)_sender)$/, name: [QUEUE, 0, 1] },
      {
        role: 'consume',
        call: /^(open_receiver|([cC]reate|New)(Receiver\w*|Processor)|get_\w+_receiver)$/,
        name: [QUEUE, 0, 1],
      },
    ],
  },
  {
    tech: 'bullmq',
    imports: /^(@nestjs\/)?bull(mq)?$/,
    calls: [
      { role: 'produce', call: /^(Queue|InjectQueue)$/, name: [0] },
      { role: 'consume', call: /^(Worker|Processor)$/, name: [0] },
      { role: 'consume', call: /^process$/, strictOwner: /queue$/i, name: [] },
    ],
  },
  {
    tech: 'celery',
    imports: /celery/,
    calls: [
      { role: 'consume', call: /^(shared_task|task)$/, annotation: true, name: 'subject' },
      {
        role: 'produce',
        call: /^(delay|apply_async|delay_on_commit)$/,
        strictOwner: /^(?!.*pool$)[\w.]+$/i,
        owner: true,
        name: 'owner',
      },
      { role: 'produce', call: /^send_task$/, owner: true, name: [0] },
    ],
  },
  {
    tech: 'sidekiq',
    calls: [{ role: 'produce', call: /^perform_(async|in|at|bulk)$/, owner: true, name: 'owner' }],
  },
  {
    tech: 'redis',
    imports: /redis|jedis|lettuce|valkey/i,
    calls: [
      {
        role: 'produce',
        call: /^([lr]push|xadd|List(Left|Right)Push(Async)?|StreamAdd(Async)?|(left|right)Push)$/i,
        owner: true,
        name: [/^Stream$/, 0, 1],
      },
      {
        role: 'consume',
        call: /^(b?[lr]pop|b?rpoplpush|xread(group)?|List(Left|Right)Pop(Async)?|(left|right)Pop)$/i,
        owner: true,
        name: [/^Streams$/, 0, 1, 2],
      },
      {
        role: 'produce',
        call: /^([pP]ublish(Async)?|convertAndSend)$/,
        strictOwner: /^.+$/,
        owner: /(redis\w*|\brdb)$/i,
        name: [0, 1],
      },
      {
        role: 'consume',
        call: /^[pP]?[sS]ubscribe(Async)?$/,
        strictOwner: /redis|sub|client|\b(r|p|rdb)$/i,
        owner: /(redis\w*|\brdb)$/i,
        name: [0, 1],
      },
    ],
  },
  {
    calls: [
      {
        role: 'consume',
        call: /^(StreamListener|JmsListener|Incoming|EventPattern|MessagePattern|CapSubscribe)$/,
        annotation: true,
        owner: true,
        name: [0, VALUE],
      },
      { role: 'produce', call: /^Outgoing$/, annotation: true, owner: true, name: [0, VALUE] },
      { role: 'produce', call: /^(send|convertAndSend)$/, owner: /(streamBridge|jmsTemplate|output\(\))$/i, name: [0] },
      { role: 'produce', call: /^perform_later$/, owner: true, name: 'owner' },
      { role: 'consume', call: /^AddSubscription$/, owner: true, name: 'type' },
      { role: 'produce', call: /^([pP]ublish\w*|emit|[pP]roduce)$/, owner: BUS, name: 'type' },
      { role: 'consume', call: /^([sS]ubscribe\w*|[cC]onsume)$/, owner: BUS, name: 'type' },
    ],
  },
];
